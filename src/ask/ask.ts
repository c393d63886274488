// The official texts that bear most on a question. It quotes, and never writes an answer.

import type { Card } from '../catalog/cards.js';
import type { Catalog } from '../catalog/catalog.js';
import { isServedTo, type LocalizedRuling, type Passage, type Ruling } from '../catalog/rulings.js';
import { badInput } from '../errors.js';
import { playRank } from '../names/popularity.js';
import { type Edition, isHeading } from '../rulebook/edition.js';
import { type LocalizedRule, localizeRule } from '../rulebook/localize.js';
import { citedNumbers } from '../rulebook/numbers.js';
import { HOW_TO_GET_RULES } from '../rulebook/rulebook.js';
import { fallbackChain } from '../text/locale.js';
import { isRule, libraryOf } from './library.js';
import { readQuestion, SURE } from './question.js';
import { rank, variedOrder } from './rank.js';
import { translatedHits } from './translated.js';

export const MAX_QUESTION_LENGTH = 1000;
export const MAX_ANSWERS = 50;
/** Enough to leave `first` after the repeats are dropped. */
const CANDIDATES_FOR_AN_ANSWER = 15;

export type Answer = { ruling: LocalizedRuling; rule?: undefined } | { rule: LocalizedRule; ruling?: undefined };

interface UnknownRule {
  readonly number: string;
  readonly nearest: readonly string[];
}

export interface Answers {
  readonly cards: readonly Card[];
  readonly answers: readonly Answer[];
  /** Those in brackets that are no card's. */
  readonly unknownNames: readonly string[];
  /** The numbers in the question that the rules lack. */
  readonly unknownRules: readonly UnknownRule[];
  readonly warnings: readonly string[];
}

export interface Asked {
  readonly question: string;
  readonly locale: string;
  readonly first: number;
}

/** On a card that the question names, else on the most played one. */
function rulingOf({ rulings }: Passage, named: readonly Card[], locale: string): Ruling | undefined {
  const chain = fallbackChain(locale);
  const order = ({ card }: Ruling): number =>
    named.includes(card) ? named.indexOf(card) - named.length : playRank(card);
  return rulings.filter((ruling) => isServedTo(ruling, chain)).sort((a, b) => order(a) - order(b))[0];
}

/** One digit is seldom a chapter: players call what a table agrees on "rule 0". */
function unknownRulesIn(text: string, edition: Edition): UnknownRule[] {
  return citedNumbers(text)
    .filter((number) => number.length > 1 && !edition.rule(number))
    .map((number) => ({ number, nearest: edition.nearest(number).map((rule) => rule.number) }));
}

export async function ask(catalog: Catalog, { question: text, locale, first }: Asked): Promise<Answers> {
  if (text.length > MAX_QUESTION_LENGTH)
    throw badInput(`The question has ${text.length} characters, and may have ${MAX_QUESTION_LENGTH}.`);
  if (first < 0 || first > MAX_ANSWERS) throw badInput(`first is ${first}, and may be from 0 to ${MAX_ANSWERS}.`);
  const { newest } = catalog.rulebook;
  const library = await libraryOf(catalog);
  const question = await readQuestion(catalog, library, text, locale);
  const translated = question.language === 'en' ? undefined : await translatedHits(catalog, library, question, locale);
  const ranked = await rank(catalog, library, question, translated, first * CANDIDATES_FOR_AN_ANSWER);

  const cited = (newest?.citedIn(text) ?? []).flatMap((rule) => (isHeading(rule) ? rule.children.slice(0, 1) : rule));
  const named = question.named.flatMap((readings) => readings.map(({ card }) => card));
  const answers: Answer[] = cited.slice(0, first).map((rule) => ({ rule: localizeRule(catalog, rule, locale) }));
  for (const source of variedOrder(ranked, library)) {
    if (answers.length >= first) break;
    const ruling = isRule(source) ? undefined : rulingOf(source, named, locale);
    if (ruling) answers.push({ ruling: catalog.localize(ruling, locale) });
    else if (isRule(source) && !cited.includes(source)) answers.push({ rule: localizeRule(catalog, source, locale) });
  }

  // A doubtful name is settled by whose ruling answers.
  const answering = answers.flatMap(({ ruling }) => ruling?.ruling.card ?? []);
  const cards = question.named.flatMap((readings) => {
    const [likeliest] = readings;
    const borneOut = answering.find((card) => readings.some((reading) => reading.card === card));
    return borneOut ?? (likeliest && likeliest.confidence >= SURE ? likeliest.card : []);
  });
  const unknownRules = newest ? unknownRulesIn(text, newest) : [];
  const warnings = [
    ...question.unknownNames.map((name) => `No card matches “${name}”.`),
    ...unknownRules.map(({ number, nearest }) => `The rules have no ${number}. The nearest: ${nearest.join(', ')}.`),
    ...(newest ? [] : [HOW_TO_GET_RULES]),
  ];
  return { cards: [...new Set(cards)], answers, unknownNames: question.unknownNames, unknownRules, warnings };
}
