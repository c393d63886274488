import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { usePages } from '../../api/pages.js';
import { useOperation } from '../../api/queries.js';
import { request } from '../../api/request.js';
import type { DefinitionsQuery, RulingOnCardFragment } from '../../generated/graphql.js';
import { cardPath } from '../../ui/card-link.js';
import { useFormats, useMessages } from '../../ui/language.js';
import { RuleLink } from '../../ui/rule-link.js';
import { Ruling } from '../../ui/ruling.js';
import { isEnglish, useReading } from '../reading.js';
import { RuleText, RuleWords } from '../rules/rule-text.js';
import { Tiles } from './cards.js';
import { AnswersTo, Definitions, RulingsFound } from './operations.js';
import { Awaited, PagedSection, Section } from './section.js';

const MAX_NEAR_TERMS = 2;

function RulingOnCard({ ruling }: { ruling: RulingOnCardFragment }): ReactNode {
  const t = useMessages('search');
  const formats = useFormats();
  const { locale, withEnglish } = useReading();
  const { card, passage, date } = ruling;
  return (
    <Ruling ruling={ruling} withEnglish={withEnglish && !isEnglish(locale)}>
      <span>
        <Link href={cardPath(card.name, locale, card.id)}>{card.localName}</Link>
        {passage.cardCount > 1 && ` ${t.andOtherCards(passage.cardCount - 1)}`}
      </span>
      <time dateTime={date}>{formats.date(date)}</time>
    </Ruling>
  );
}

export function RulingsWithWords({ text, onlyIfFound }: { text: string; onlyIfFound: boolean }): ReactNode {
  const t = useMessages('search');
  const { locale } = useReading();
  const pages = usePages(
    [RulingsFound, text, locale],
    async (after, signal) => (await request(RulingsFound, { text, locale, after }, { signal })).searchRulings,
  );
  return (
    <PagedSection title={t.rulings} pages={pages} none={onlyIfFound ? undefined : t.noRulings}>
      {(rulings) => (
        <ul className="rulings">
          {rulings.map((ruling) => (
            <RulingOnCard key={ruling.id} ruling={ruling} />
          ))}
        </ul>
      )}
    </PagedSection>
  );
}

function TermList({ title, terms }: { title: string; terms: DefinitionsQuery['define'] }): ReactNode {
  if (terms.length === 0) return null;
  return (
    <Section title={title}>
      <ul className="rulings">
        {terms.map((term) => (
          <li key={term.englishTerm} className="ruling">
            <h3 lang={term.locale}>
              {term.term} {term.term !== term.englishTerm && <small lang="en">{term.englishTerm}</small>}
            </h3>
            <RuleWords words={term} cited={term.rules} />
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function Terms({ text }: { text: string }): ReactNode {
  const t = useMessages('search');
  const { locale } = useReading();
  const { data, error, refetch } = useOperation(Definitions, { text, locale });
  if (error) return <Awaited title={t.terms} error={error} retry={refetch} />;
  return <TermList title={t.terms} terms={data?.define.filter(({ isExact }) => isExact) ?? []} />;
}

/** Where no term fits. `Terms` shows any failure. */
export function NearestTerms({ text }: { text: string }): ReactNode {
  const t = useMessages('search');
  const { locale } = useReading();
  const terms = useOperation(Definitions, { text, locale }).data?.define ?? [];
  return (
    !terms.some(({ isExact }) => isExact) && <TermList title={t.nearTerms} terms={terms.slice(0, MAX_NEAR_TERMS)} />
  );
}

/** For words that are no question, the rulings have a section of their own. */
export function Answers({ text, onlyRules }: { text: string; onlyRules: boolean }): ReactNode {
  const t = useMessages('search');
  const { locale } = useReading();
  const { data, error, refetch } = useOperation(AnswersTo, { text, locale });
  const title = onlyRules ? t.rules : t.answers;
  if (!data) return onlyRules && !error ? null : <Awaited title={title} error={error} retry={refetch} />;
  const answers = data.ask.answers.filter(({ rule }) => rule || !onlyRules);
  if (onlyRules && answers.length === 0) return null;
  return (
    <>
      <Section title={title}>
        {!onlyRules && <p className="muted small">{answers.length > 0 ? t.answersHint : t.noAnswers}</p>}
        <ul className="rulings" hidden={answers.length === 0}>
          {answers.map(({ rule, ruling }) =>
            rule ? (
              <li key={rule.number} className="ruling">
                <RuleText rule={rule} />
                <div className="meta">
                  <RuleLink number={rule.number} lang={locale}>
                    {t.rule(rule.number)}
                  </RuleLink>
                  {rule.heading && <span lang={rule.heading.locale}>{rule.heading.text}</span>}
                </div>
              </li>
            ) : (
              ruling && <RulingOnCard key={ruling.id} ruling={ruling} />
            ),
          )}
        </ul>
      </Section>
      {!onlyRules && data.ask.cards.length > 0 && (
        <Section title={t.namedCards}>
          <Tiles cards={data.ask.cards} />
        </Section>
      )}
    </>
  );
}
