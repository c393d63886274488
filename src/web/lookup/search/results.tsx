// Everything that a text may mean. Each part loads, and fails, by itself.
import { type ReactNode, useEffect } from 'react';
import { parseLocale } from '../../../text/locale.js';
import { isWrittenAs } from '../../../text/script.js';
import { useOperation } from '../../api/queries.js';
import { MAX_NAME_LENGTH } from '../../ui/card-picker.js';
import { Overview, RulesMissing, useHoldings } from '../../ui/holdings.js';
import { useParameters, useTitle } from '../../ui/hooks.js';
import { Loading } from '../../ui/states.js';
import { isLanguageOpen, ReadingControls, useReading } from '../reading.js';
import { isCardSearch, isQuestion } from '../typed.js';
import { CardsByName, CardsBySearch, NearestNames } from './cards.js';
import { Answers, NearestTerms, RulingsWithWords, Terms } from './texts.js';

function Sections({ text }: { text: string }): ReactNode {
  const holdings = useHoldings();
  if (isCardSearch(text)) return <CardsBySearch text={text} />;
  const hasRules = Boolean(holdings?.editions.length);
  const mayBeName = text.length <= MAX_NAME_LENGTH;
  const asks = isQuestion(text);
  return (
    <>
      {hasRules && mayBeName && <Terms text={text} />}
      {mayBeName && <CardsByName text={text} />}
      {asks && <Answers text={text} onlyRules={false} />}
      <RulingsWithWords text={text} onlyIfFound={asks} />
      {hasRules && mayBeName && <NearestTerms text={text} />}
      {hasRules && !asks && <Answers text={text} onlyRules />}
      {mayBeName && !/[?？]/.test(text) && <NearestNames text={text} />}
      {asks && holdings && !hasRules && <RulesMissing />}
    </>
  );
}

export default function Results({ text, title }: { text: string; title: string }): ReactNode {
  const { locale } = useReading();
  const [, change] = useParameters();
  const { isPending } = useOperation(Overview, {});
  const locales = useHoldings()?.locales ?? [];
  // Russian words are looked for in Russian, whatever the browser's language.
  const isForeign = isLanguageOpen() && !isWrittenAs(text, parseLocale(locale) ?? 'en');
  const wanted = isForeign ? locales.find((each) => isWrittenAs(text, each)) : undefined;
  useEffect(() => {
    if (wanted) change({ lang: wanted });
  });
  useTitle(title);
  if (isPending || wanted) return <Loading />;
  return (
    <div className="results">
      <div className="section-head">
        <h1>{title}</h1>
        <ReadingControls hasOriginals={isCardSearch(text) ? false : undefined} />
      </div>
      <Sections text={text} />
    </div>
  );
}
