import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useOperation } from '../../api/queries.js';
import { ApiError } from '../../api/request.js';
import type { RuleByNumberQuery } from '../../generated/graphql.js';
import { Difference } from '../../translate/difference.js';
import { Select } from '../../ui/fields.js';
import { Overview, RulesMissing, useHoldings } from '../../ui/holdings.js';
import { useParameters, usePathAfter, useTitle } from '../../ui/hooks.js';
import { useFormats, useMessages } from '../../ui/language.js';
import { RuleLink } from '../../ui/rule-link.js';
import { Loaded, Notice } from '../../ui/states.js';
import { ReadingControls, useReading } from '../reading.js';
import { quoted, searchPath } from '../typed.js';
import { RuleByNumber, RuleContents } from './operations.js';
import { RuleText, ToRule } from './rule-text.js';

type Rule = NonNullable<RuleByNumberQuery['rule']>;

/** The sections on keyword actions and keyword abilities. */
const KEYWORD = /^70[12]\.\d+$/;

function Heading({
  title,
  hasOriginals,
  children,
}: {
  title: string;
  hasOriginals: boolean;
  children?: ReactNode;
}): ReactNode {
  const t = useMessages('rules');
  const formats = useFormats();
  const [parameters, change] = useParameters();
  const editions = useHoldings()?.editions ?? [];
  const [newest] = editions;
  useTitle(title);
  return (
    <div className="section-head">
      <h1>{children ?? title}</h1>
      {newest && (
        <div className="row">
          <ReadingControls hasOriginals={hasOriginals} />
          <Select
            bare
            label={t.edition}
            value={parameters.get('edition') ?? newest}
            options={editions.map((date) => [date, formats.date(date)])}
            onChange={(date) => change({ edition: date === newest ? null : date })}
          />
        </div>
      )}
    </div>
  );
}

function Trail({ rule: { parent } }: { rule: Rule }): ReactNode {
  const t = useMessages('rules');
  const ancestors = [parent?.parent?.parent, parent?.parent, parent].filter((each) => each != null);
  return (
    <nav className="trail" aria-label={t.trail}>
      <ToRule number="">{t.title}</ToRule>
      {ancestors.map(({ number, text, locale, isHeading }) => (
        <ToRule key={number} number={number}>
          {number} {isHeading && <span lang={locale}>{text}</span>}
        </ToRule>
      ))}
    </nav>
  );
}

function Neighbours({ rule: { number, parent } }: { rule: Rule }): ReactNode {
  const t = useMessages('rules');
  const numbers = parent?.children.map((each) => each.number) ?? [];
  const at = numbers.indexOf(number);
  const [previous, next] = [numbers[at - 1], numbers[at + 1]];
  if (!previous && !next) return null;
  return (
    <nav className="section-head" aria-label={t.neighbours}>
      <span>{previous && <ToRule number={previous}>← {previous}</ToRule>}</span>
      {next && <ToRule number={next}>{next} →</ToRule>}
    </nav>
  );
}

/** A heading stands for the rules under it. Any other rule comes with its subrules. */
function Children({ rule }: { rule: Rule }): ReactNode {
  const shown = rule.children.flatMap((child) => (child.isHeading ? child : [child, ...child.children]));
  const texts = shown.filter(({ isHeading }) => !isHeading);
  return (
    <>
      <ul className="rulings" hidden={rule.isHeading && texts.length === 0}>
        {!rule.isHeading && (
          <li className="ruling">
            <RuleText rule={rule} />
          </li>
        )}
        {texts.map((each) => (
          <li key={each.number} className="ruling">
            <RuleText rule={each} label={<ToRule number={each.number} />} />
          </li>
        ))}
      </ul>
      <Headings rules={shown.filter(({ isHeading }) => isHeading)} />
    </>
  );
}

function Headings({ rules }: { rules: readonly { number: string; text: string; locale: string }[] }): ReactNode {
  return (
    <ul className="rule-headings">
      {rules.map(({ number, text, locale }) => (
        <li key={number}>
          <ToRule number={number}>
            {number} <span lang={locale}>{text}</span>
          </ToRule>
        </li>
      ))}
    </ul>
  );
}

function Changes({ rule: { changes } }: { rule: Rule }): ReactNode {
  const t = useMessages('rules');
  const formats = useFormats();
  const { locale } = useReading();
  if (changes.length === 0) return null;
  return (
    <section className="stack">
      <h2>{t.changes}</h2>
      <ul className="rulings">
        {changes.map(({ edition, kind, previous, difference }) => (
          <li key={edition} className="ruling">
            <div className="meta">
              <span className="badge info">{t.kinds[kind]}</span>
              <time dateTime={edition}>{formats.date(edition)}</time>
              {previous && (
                <RuleLink number={previous.number} lang={locale} edition={previous.edition}>
                  {t.before(previous.number, formats.date(previous.edition))}
                </RuleLink>
              )}
            </div>
            {kind === 'REWORDED' && <Difference parts={difference} lang="en" />}
          </li>
        ))}
      </ul>
    </section>
  );
}

function ShownRule({ rule }: { rule: Rule }): ReactNode {
  const t = useMessages('rules');
  const { locale } = useReading();
  const newest = useHoldings()?.editions[0];
  const name = rule.isHeading ? rule : rule.heading;
  const hasOriginals = [rule, ...rule.children].some(({ text, english }) => text !== english);
  return (
    <>
      <Trail rule={rule} />
      <Heading title={`${rule.number} ${name?.text ?? ''}`} hasOriginals={hasOriginals}>
        {rule.number} <span lang={name?.locale}>{name?.text}</span>
      </Heading>
      {rule.edition !== newest && <Notice tone="warn">{t.older}</Notice>}
      <Children rule={rule} />
      {rule.isHeading && KEYWORD.test(rule.number) && (
        <p className="row small">
          <Link href={searchPath(`o:${quoted(rule.english)}`, locale)}>{t.cardsWithIt}</Link>
          <Link href={searchPath(rule.english, locale)}>{t.rulingsOnIt}</Link>
        </p>
      )}
      <Neighbours rule={rule} />
      <Changes rule={rule} />
    </>
  );
}

function NumberedRule({ number }: { number: string }): ReactNode {
  const t = useMessages('rules');
  const { locale } = useReading();
  const edition = useParameters()[0].get('edition');
  const query = useOperation(RuleByNumber, { number, locale, edition }, { keepPrevious: true });
  const { error } = query;
  if (!(error instanceof ApiError && error.candidates.length > 0))
    return (
      <div className="stack loose" aria-busy={query.isPlaceholderData}>
        {error && <Heading title={t.title} hasOriginals={false} />}
        <Loaded query={query}>{({ rule }) => rule && <ShownRule rule={rule} />}</Loaded>
      </div>
    );
  return (
    <>
      <Heading title={t.unknown(number)} hasOriginals={false} />
      <p className="row">
        {t.nearest}
        {error.candidates.map(String).map((each) => (
          <ToRule key={each} number={each} />
        ))}
      </p>
    </>
  );
}

function Contents(): ReactNode {
  const t = useMessages('rules');
  const { locale } = useReading();
  const edition = useParameters()[0].get('edition');
  const query = useOperation(RuleContents, { locale }, { keepPrevious: true });
  return (
    <>
      <Heading title={t.title} hasOriginals={false} />
      <Loaded query={query}>
        {({ ruleEditions }) =>
          (ruleEditions.find(({ date }) => date === edition) ?? ruleEditions[0])?.chapters.map((chapter) => (
            <section key={chapter.number} className="stack">
              <h2 lang={chapter.locale}>
                {chapter.number}. {chapter.text}
              </h2>
              <Headings rules={chapter.children} />
            </section>
          ))
        }
      </Loaded>
    </>
  );
}

export default function RulePage(): ReactNode {
  const t = useMessages('rules');
  const number = usePathAfter('/rule/');
  const missing = (
    <>
      <Heading title={t.title} hasOriginals={false} />
      <RulesMissing />
    </>
  );
  return (
    <div className="page stack loose rule-page">
      <Loaded query={useOperation(Overview, {})}>
        {({ ruleEditions }) =>
          ruleEditions.length === 0 ? missing : number ? <NumberedRule number={number} /> : <Contents />
        }
      </Loaded>
    </div>
  );
}
