// Reads what an activated ability costs, and when it may be activated.
import { type Cost, parseCost } from './cost.js';

export interface Activation {
  /** As the card prints it. */
  readonly printedCost: string;
  /** Undefined for a cost that was not read. */
  readonly cost: Cost | undefined;
  /** What it does, without its limits. */
  readonly effect: string;
  readonly asSorcery: boolean;
  readonly onYourTurn: boolean;
  readonly oncePerTurn: boolean;
  /** It has a limit that was not read. */
  readonly conditional: boolean;
  readonly addsMana: boolean;
}

const LIMITS = /(?:only )?(?:as a sorcery|during your turn|once each turn)(?: and |$)/g;

export function parseActivation(plain: string): Activation | undefined {
  const [, printedCost, effect, limits = ''] = /^([^".•]+?): (.+?)(?: Activate (only [^"]+)\.)?$/s.exec(plain) ?? [];
  if (printedCost === undefined || effect === undefined) return undefined;
  const cost = parseCost(printedCost);
  const isLoyalty = cost?.loyalty !== undefined;
  return {
    printedCost,
    cost,
    effect,
    asSorcery: isLoyalty || limits.includes('as a sorcery'),
    onYourTurn: limits.includes('during your turn'),
    oncePerTurn: isLoyalty || limits.includes('once each turn'),
    conditional: limits.replace(LIMITS, '') !== '',
    addsMana: !isLoyalty && /^[^"]*\b[Aa]dd (?:\{|\w+ mana|an amount)/.test(effect) && !/\btarget\b/i.test(effect),
  };
}
