// What the server has, so that a page offers nothing that can't work.
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql } from '../api/operation.js';
import { useOperation } from '../api/queries.js';
import { IconButton } from './icon-button.js';
import { useMessages } from './language.js';
import { Notice } from './states.js';
import { useStored } from './stored.js';

export const Overview = graphql(`
  query Overview { stats { cards rulings } translationLocales { locale } ruleEditions { date } ruleLocales }
`);

// The smallest set has more.
const STARTER_CARDS_AT_MOST = 10;
// The game passed this in 2020, and no handful of sets comes near it.
const ALL_CARDS_AT_LEAST = 20_000;
const RULES_PAGE = 'https://magic.wizards.com/en/rules';

interface Holdings {
  cards: number;
  rulings: number;
  extent: 'starter' | 'some' | 'all';
  /** The dates of the Comprehensive Rules, newest first. */
  editions: string[];
  /** Those that rulings or rules are translated into. */
  locales: string[];
}

/** Undefined until the server has answered. */
export function useHoldings(): Holdings | undefined {
  const { data } = useOperation(Overview, {});
  if (!data) return undefined;
  const { cards, rulings } = data.stats;
  return {
    cards,
    rulings,
    extent: cards <= STARTER_CARDS_AT_MOST ? 'starter' : cards < ALL_CARDS_AT_LEAST ? 'some' : 'all',
    editions: data.ruleEditions.map(({ date }) => date),
    locales: [...new Set([...data.translationLocales.map(({ locale }) => locale), ...data.ruleLocales])],
  };
}

/** Above every page, until every card is loaded. A team that wants only a few sets may close it. */
export function HoldingsBar(): ReactNode {
  const t = useMessages('holdings');
  const { close } = useMessages('common');
  const holdings = useHoldings();
  const [closedFor, closeFor] = useStored('holdings-seen');
  if (!holdings || holdings.extent === 'all' || holdings.extent === closedFor) return null;
  const { extent, cards, rulings } = holdings;
  return (
    <aside className="holdings" aria-label={t.title}>
      <p>
        {t[extent](cards, rulings)} {t.forTheRest} <code>npx unmorph sync</code>
      </p>
      <IconButton icon={X} label={close} onClick={() => closeFor(extent)} />
    </aside>
  );
}

export function RulesMissing(): ReactNode {
  const t = useMessages('holdings');
  return (
    <Notice tone="info">
      {t.noRules}{' '}
      {useHoldings()?.extent === 'all' ? (
        <>
          <a href={RULES_PAGE}>{t.downloadRules}</a> {t.andRun} <code>npx unmorph import FILE</code>
        </>
      ) : (
        <>
          {t.forTheRest} <code>npx unmorph sync</code>
        </>
      )}
    </Notice>
  );
}
