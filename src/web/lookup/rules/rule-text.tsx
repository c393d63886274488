import type { ReactNode } from 'react';
import type { RuleFieldsFragment } from '../../generated/graphql.js';
import { useParameters } from '../../ui/hooks.js';
import { useMessages } from '../../ui/language.js';
import { ManaText } from '../../ui/mana.js';
import { RuleLink } from '../../ui/rule-link.js';
import { useReading } from '../reading.js';

const NUMBER = /(\d{3}(?:\.\d+[a-z]{0,2})?)/;

type Cited = readonly { number: string }[];

/** A link that stays in the reader's language and edition. */
export function ToRule({ number, children }: { number: string; children?: ReactNode }): ReactNode {
  const { locale } = useReading();
  const [parameters] = useParameters();
  return (
    <RuleLink number={number} lang={locale} edition={parameters.get('edition')}>
      {children}
    </RuleLink>
  );
}

function Linked({ text, cited }: { text: string; cited: Cited }): ReactNode {
  return text
    .split(NUMBER)
    .map((piece, index) =>
      cited.some(({ number }) => number === piece) ? (
        <ToRule key={index} number={piece} />
      ) : (
        <ManaText key={index} text={piece} />
      ),
    );
}

interface WordsProps {
  words: { text: string; english: string; locale: string; isFallback?: boolean };
  cited: Cited;
  label?: ReactNode;
}

/** A paragraph of the rules, beside its English if the reader wants that. */
export function RuleWords({ words: { text, english, locale, isFallback }, cited, label }: WordsProps): ReactNode {
  const t = useMessages('common');
  const isPaired = useReading().withEnglish && text !== english;
  return (
    <div className={isPaired ? 'side-by-side' : undefined}>
      <p>
        {label}{' '}
        <span lang={text === english ? 'en' : locale}>
          <Linked text={text} cited={cited} />
        </span>{' '}
        {isFallback && (
          <span className="badge warn" title={t.notTranslatedHint}>
            {t.notTranslated}
          </span>
        )}
      </p>
      {isPaired && (
        <p className="original" lang="en">
          <Linked text={english} cited={cited} />
        </p>
      )}
    </div>
  );
}

export function RuleText({ rule, label }: { rule: RuleFieldsFragment; label?: ReactNode }): ReactNode {
  const t = useMessages('rules');
  const { examples, englishExamples, locale, references } = rule;
  return (
    <>
      <RuleWords words={rule} cited={references} label={label} />
      {examples.map((text, index) => (
        <div key={index} className="rule-example">
          <RuleWords
            words={{ text, english: englishExamples[index] ?? text, locale }}
            cited={references}
            label={<em>{t.example}</em>}
          />
        </div>
      ))}
    </>
  );
}
