import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Select, TextField } from '../../ui/fields.js';
import { useHoldings } from '../../ui/holdings.js';
import { type ParameterChanges, useDebounced, useParameters } from '../../ui/hooks.js';
import { useFormats, useMessages } from '../../ui/language.js';
import { usePeople } from '../activity/people.js';
import { STATUS_TONES } from '../parts.js';
import { CardField, SetField } from '../scope-fields.js';
import { useTeam, useTeamQuery } from '../team.js';
import { QueueCounts } from './operations.js';
import { KINDS, ORDERS, useQueueChoice } from './use-queue.js';

interface WordsProps {
  label: string;
  value: string;
  onChange: (words: string) => void;
}

function WordsField({ label, value, onChange }: WordsProps): ReactNode {
  const [typed, setTyped] = useState(value);
  const settled = useDebounced(typed.trim(), 350);
  const report = useEffectEvent((words: string) => words !== value && onChange(words));
  useEffect(() => void report(settled), [settled]);
  useEffect(() => setTyped((text) => (text.trim() === value ? text : value)), [value]);
  return <TextField bare type="search" maxLength={200} label={label} value={typed} onChange={setTyped} />;
}

export function Filters(): ReactNode {
  const t = useMessages('queue');
  const team = useMessages('team');
  const formats = useFormats();
  const { locale } = useTeam();
  const [, change] = useParameters();
  const { filter, status, order } = useQueueChoice();
  const scope = { ...filter, statuses: undefined };
  const totals = useTeamQuery(QueueCounts, { locale, filter: scope }, { keepPrevious: true }).data?.translationQueue;
  const people = usePeople(filter.author);
  const hasRules = Boolean(useHoldings()?.editions.length);
  const kinds = KINDS.filter((each) => each !== 'RULE' || hasRules || filter.kind === each);
  const narrow = (changes: ParameterChanges): void => change({ ...changes, passage: null, own: null });
  return (
    <div className="stack queue-filters">
      <div className="fields">
        <Select
          bare
          label={team.kind}
          value={filter.kind ?? 'RULING'}
          options={kinds.map((each) => [each, team.kinds[each]])}
          onChange={(kind) => narrow({ kind, ...(kind === 'RULE' && { card: null, set: null }) })}
        />
        <WordsField label={t.topic} value={filter.topic ?? ''} onChange={(topic) => narrow({ topic })} />
        <WordsField label={t.text} value={filter.text ?? ''} onChange={(text) => narrow({ text })} />
        {filter.kind !== 'RULE' && (
          <>
            <CardField bare value={filter.cardId ?? ''} onChange={(card) => narrow({ card })} />
            <SetField bare value={filter.set ?? ''} onChange={(set) => narrow({ set })} />
          </>
        )}
        <Select
          bare
          label={t.author}
          value={filter.author ?? ''}
          options={people}
          onChange={(author) => narrow({ author })}
        />
        <Select
          bare
          label={t.order}
          value={order}
          options={ORDERS.map((each) => [each, t.orders[each]])}
          onChange={(chosen) => narrow({ order: chosen })}
        />
      </div>
      <fieldset className="chips" aria-label={team.status}>
        <button type="button" className="chip" aria-pressed={!status} onClick={() => narrow({ status: null })}>
          {t.toDo} <span className="count">{totals && formats.number(totals.totalCount)}</span>
        </button>
        {totals?.counts.map((each) => (
          <button
            key={each.status}
            type="button"
            className="chip"
            aria-pressed={each.status === status}
            onClick={() => narrow({ status: each.status })}
          >
            <span className={`dot ${STATUS_TONES[each.status]}`} />
            {team.statuses[each.status]} <span className="count">{formats.number(each.count)}</span>
          </button>
        ))}
      </fieldset>
    </div>
  );
}
