import { type ReactNode, useState } from 'react';
import type { VerdictStatus } from '../generated/graphql.js';
import { CardLink } from '../ui/card-link.js';
import { useFormats, useLanguage, useMessages } from '../ui/language.js';
import { ManaText } from '../ui/mana.js';
import { RuleLink } from '../ui/rule-link.js';
import { Ruling } from '../ui/ruling.js';
import { usePlay } from './play.js';

const RULINGS_AT_FIRST = 3;

const TONES: Record<VerdictStatus, string> = {
  APPLIED: 'good',
  NO_EFFECT: 'warn',
  ILLEGAL: 'bad',
  NEEDS_CHOICE: 'info',
  NEEDS_INFO: 'warn',
  UNSUPPORTED: 'warn',
};

function Sentences({ title, texts }: { title: string; texts: readonly string[] }): ReactNode {
  if (texts.length === 0) return null;
  return (
    <div className="stack tight">
      <h3 className="label">{title}</h3>
      <ul className="sentences">
        {texts.map((text, index) => (
          <li key={index}>
            <ManaText text={text} />
          </li>
        ))}
      </ul>
    </div>
  );
}

/** `children` is the choice that it asks for. */
export function VerdictPanel({ children }: { children: ReactNode }): ReactNode {
  const t = useMessages('judge');
  const [language] = useLanguage();
  const { status, reason, answer, cost, additionalCost, events, assumptions, rules } = usePlay().seen;
  const hasLoser = events.some(({ kind }) => kind === 'LOST');
  const [tone, title] =
    answer !== null
      ? ['info', answer ? t.sameName : t.notSameName]
      : hasLoser
        ? ['warn', t.legalButLost]
        : [TONES[status], t.statuses[status]];
  return (
    <section className={`panel stack verdict ${tone}`} aria-label={t.verdict}>
      <div className="section-head">
        <h2>{title}</h2>
        {cost && (
          <span>
            <span className="label">{t.cost}</span>{' '}
            <ManaText text={[cost, additionalCost].filter(Boolean).join(', ')} />
          </span>
        )}
      </div>
      <p>
        <ManaText text={reason} />
      </p>
      {children}
      <Sentences title={t.events} texts={events.map(({ text }) => text)} />
      <div className="stack tight">
        <h3 className="label">{t.rules}</h3>
        <dl className="citations">
          {rules.map(({ number, summary, rule }, index) => (
            <div key={index}>
              <dt>
                {rule ? (
                  <RuleLink number={rule.number} lang={language}>
                    {number}
                  </RuleLink>
                ) : (
                  number
                )}
              </dt>
              <dd>
                <ManaText text={summary} />
              </dd>
            </div>
          ))}
        </dl>
      </div>
      <Sentences title={t.assumptions} texts={assumptions} />
    </section>
  );
}

export function VerdictRulings(): ReactNode {
  const t = useMessages('judge');
  const common = useMessages('common');
  const formats = useFormats();
  const [language] = useLanguage();
  const { rulings } = usePlay().seen;
  const [showsAll, setShowsAll] = useState(false);
  if (rulings.length === 0) return null;
  return (
    <section className="stack verdict-rulings" aria-label={t.rulings}>
      <h2>
        {t.rulings} <span className="count">{rulings.length}</span>
      </h2>
      <ul className="rulings">
        {rulings.slice(0, showsAll ? undefined : RULINGS_AT_FIRST).map((ruling) => (
          <Ruling key={ruling.id} ruling={ruling}>
            <CardLink card={ruling.card} lang={language} />
            <time dateTime={ruling.date}>{formats.date(ruling.date)}</time>
          </Ruling>
        ))}
      </ul>
      {!showsAll && rulings.length > RULINGS_AT_FIRST && (
        <button type="button" className="quiet" onClick={() => setShowsAll(true)}>
          {common.showMore}
        </button>
      )}
    </section>
  );
}
