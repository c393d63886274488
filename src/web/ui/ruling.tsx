import type { ReactNode } from 'react';
import { graphql } from '../api/operation.js';
import type { RulingFieldsFragment } from '../generated/graphql.js';
import { useFormats, useMessages } from './language.js';
import { ManaText } from './mana.js';
import { TranslationSource } from './translation-source.js';

export const RulingFields = graphql(`
  fragment RulingFields on Ruling {
    id date text locale isFallback english source
    translationSource { kind title date }
    passage { id cardCount }
  }
`);

interface Props {
  ruling: RulingFieldsFragment;
  withEnglish?: boolean;
  /** More for the line under the text. */
  children?: ReactNode;
}

export function Ruling({ ruling, withEnglish, children }: Props): ReactNode {
  const t = useMessages('common');
  const formats = useFormats();
  const isPaired = withEnglish && ruling.locale !== 'en';
  const source = t.sources[ruling.source];
  return (
    <li className={ruling.isFallback ? 'ruling untranslated' : 'ruling'}>
      <div className={isPaired ? 'side-by-side' : undefined}>
        <p lang={ruling.locale} dir="auto">
          <ManaText text={ruling.text} />
        </p>
        {isPaired && (
          <p className="original" lang={ruling.english ? 'en' : undefined}>
            {ruling.english ? <ManaText text={ruling.english} /> : <em>{t.noEnglish}</em>}
          </p>
        )}
      </div>
      <div className="meta">
        {ruling.isFallback && (
          <span className="badge warn" title={t.notTranslatedHint}>
            {ruling.locale === 'en' ? t.notTranslated : t.onlyIn(formats.languageName(ruling.locale))}
          </span>
        )}
        {source && <span>{source}</span>}
        <TranslationSource ruling={ruling} />
        {children}
      </div>
    </li>
  );
}
