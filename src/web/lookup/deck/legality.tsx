import type { ReactNode } from 'react';
import { useOperation } from '../../api/queries.js';
import type { DeckExtrasQuery } from '../../generated/graphql.js';
import { Select } from '../../ui/fields.js';
import { useMessages } from '../../ui/language.js';
import { Loaded, Notice } from '../../ui/states.js';
import { useStored } from '../../ui/stored.js';
import { useReading } from '../reading.js';
import { DeckProblems } from './operations.js';

const OPEN_PROBLEMS = 5;
const SHOWN_PROBLEMS = 100;

/** Formats are known by their English names everywhere. These are not Scryfall's with a capital. */
const TITLES: Record<string, string> = {
  duel: 'Duel Commander',
  paupercommander: 'Pauper Commander',
  predh: 'PreDH',
  tlr: 'Tiny Leaders: Reborn',
  standardbrawl: 'Standard Brawl',
  competitivebrawl: 'Competitive Brawl',
  historicbrawl: 'Historic Brawl',
  future: 'Future Standard',
  penny: 'Penny Dreadful',
  oldschool: 'Old School',
};

const titleOf = (format: string): string => TITLES[format] ?? format.charAt(0).toUpperCase() + format.slice(1);

function Faults({ list, format }: { list: string; format: string }): ReactNode {
  const t = useMessages('lookup');
  const { locale } = useReading();
  return (
    <Loaded query={useOperation(DeckProblems, { list, locale, format })}>
      {({ deck: { legality } }) => {
        const { problems } = legality;
        const isCertain = problems.some(({ code }) => !code.startsWith('UNKNOWN'));
        return (
          <Notice tone={isCertain ? 'warn' : 'info'}>
            <details open={problems.length <= OPEN_PROBLEMS || undefined}>
              <summary>{(isCertain ? t.notLegalIn : t.uncheckedIn)(titleOf(format), problems.length)}</summary>
              <ul className="stack tight" lang="en">
                {[...new Set(problems.slice(0, SHOWN_PROBLEMS).map(({ message }) => message))].map((message) => (
                  <li key={message}>{message}</li>
                ))}
                {problems.length > SHOWN_PROBLEMS && <li>…</li>}
              </ul>
            </details>
          </Notice>
        );
      }}
    </Loaded>
  );
}

interface Props extends Pick<DeckExtrasQuery['deck'], 'legalities'> {
  list: string;
  /** The format to show for a deck that is legal in none. */
  likeliest: string;
}

export function Legality({ list, legalities, likeliest }: Props): ReactNode {
  const t = useMessages('lookup');
  const [chosen, choose] = useStored('deck-format');
  const legalIn = legalities.flatMap(({ format, legal }) => (legal ? format : []));
  const format = legalities.find((each) => each.format === chosen)?.format ?? legalIn[0] ?? likeliest;
  const options = legalities.map((each) => [each.format, `${titleOf(each.format)}${each.legal ? ' ✓' : ''}`] as const);
  return (
    <section className="stack deck-legality">
      <div className="row">
        <Select label={t.deckFormat} value={format} options={options} onChange={choose} />
      </div>
      {legalIn.includes(format) ? (
        <Notice tone="good">{t.legalIn(titleOf(format))}</Notice>
      ) : (
        <Faults list={list} format={format} />
      )}
    </section>
  );
}
