import type { TurnUpMethod } from './action.js';
import { type Card, isDoubleFaced } from './card.js';
import { type Basis, type RuleCitation, type Topic, topicOf } from './citations.js';
import type { Optional } from './field.js';
import { allowsManaCost, manaCostRules, type Way, waysUp } from './game/ways-up.js';
import { oneOf } from './input/check.js';
import type { MessageKey } from './messages/catalogue.js';
import { type Language, languageOf } from './messages/language.js';
import { type Characteristics, isCreature, isInstantOrSorcery } from './oracle/characteristics.js';
import { printed } from './oracle/printed.js';
import { FACE_DOWN_CAUSES, type FaceDownCause } from './table.js';

export interface TurnUpWay {
  method: TurnUpMethod;
  /** As the card prints it. */
  cost: string;
  /** The way in a sentence, with any reduction or counter. */
  text: string;
  rule: RuleCitation;
}

export interface TurnUpAnswer {
  faceDown: FaceDownCause;
  ways: TurnUpWay[];
  /** The ways in a sentence, or why there is none. */
  reason: string;
  rules: RuleCitation[];
  topics: Topic[];
}

export interface TurnUpQuestion {
  /** Without it: every cause. */
  faceDown?: Optional<FaceDownCause>;
  locale?: Optional<string>;
}

function describe({ method, isMegamorph, printed: cost, cost: read, basis }: Way, language: Language): TurnUpWay {
  const sentences = [language.word(`wayBy${isMegamorph ? 'MEGAMORPH' : method}`, { cost })];
  if (read?.reduction) sentences.push(language.word('wayIsReduced', { text: read.reduction.text }));
  if (read?.mana?.xs) sentences.push(language.word('wayHasX', {}));
  const [rule] = language.cite([basis[0]]);
  return { method, cost, text: sentences.join(' '), rule: rule as RuleCitation };
}

function furtherRules({ isMegamorph, cost }: Way): Basis[] {
  const rules: Basis[] = isMegamorph ? ['megamorph'] : [];
  if (cost?.reduction) rules.push('cost-reduction');
  if (cost?.mana?.xs) rules.push('x-in-cost');
  return rules;
}

function whyNone(card: Card, front: Characteristics, cause: FaceDownCause): [MessageKey, ...Basis[]] {
  if (cause === 'MORPH' || cause === 'DISGUISE') return [`neverDownBy${cause}`, 'no-permission'];
  if (isInstantOrSorcery(front))
    return ['noneForSpellCard', ...(allowsManaCost(cause) ? manaCostRules(cause) : []), 'instant-sorcery-stays-down'];
  if (cause === 'EFFECT')
    return isDoubleFaced(card)
      ? ['noneForDoubleFaced', 'double-faced-stays-up']
      : ['noneByEffect', 'turned-down-by-effect', 'only-what-allows-it'];
  if (isCreature(front)) return ['noneWithoutManaCost', 'no-mana-cost', ...manaCostRules(cause)];
  return ['noneForNoncreature', ...manaCostRules(cause)];
}

function answer(card: Card, cause: FaceDownCause, language: Language): TurnUpAnswer {
  const { front } = printed(card);
  const found = waysUp(cause, front, front);
  // A card is never cast face down with a keyword that it lacks.
  const possible = cause === 'MORPH' || cause === 'DISGUISE' ? found.filter(({ method }) => method === cause) : found;
  const ways = possible.map((way) => describe(way, language));
  const [none, ...noneBasis] = whyNone(card, front, cause);
  const basis: Basis[] =
    ways.length > 0
      ? [...possible.flatMap((way) => [...way.basis, ...furtherRules(way)]), 'special-action']
      : noneBasis;
  if (allowsManaCost(cause) && isDoubleFaced(card)) basis.push('double-faced-front');
  const reason = ways.length > 0 ? ways.map(({ text }) => text).join(' ') : language.word(none, {});
  return { faceDown: cause, ways, reason, rules: language.cite(basis), topics: [...new Set(basis.map(topicOf))] };
}

/** Each way to turn a card face up, where no other effect is about: one answer for each cause. */
export function turnUpOptions(card: Card, { faceDown, locale }: TurnUpQuestion = {}): TurnUpAnswer[] {
  const asked = oneOf(faceDown, 'faceDown', FACE_DOWN_CAUSES);
  return (asked ? [asked] : FACE_DOWN_CAUSES).map((cause) => answer(card, cause, languageOf(locale ?? 'en')));
}
