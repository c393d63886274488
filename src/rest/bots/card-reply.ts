// What /rulings and /mentions share: finding a name, and the card that a reply may begin with.

import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import type { Card } from '../../catalog/cards.js';
import type { Catalog } from '../../catalog/catalog.js';
import { byPassage, type CardRulings } from '../../decks/digest.js';
import type { Section } from '../../formats/chat.js';
import type { NameMatch } from '../../names/name-index.js';
import { keywordRulesOf } from '../../rulebook/keywords.js';
import type { Database } from '../../store/database.js';
import { oracleCardObject } from '../common/card-object.js';
import { anyNamesake } from '../common/find-card.js';
import { isOn, parameter } from '../common/parameters.js';
import { rulingOptions } from '../common/ruling-reply.js';
import type { CardObject } from '../common/shapes.js';
import type { View } from '../common/view.js';
import { ruleTree, ruleTreeShape } from '../rulebook/objects.js';
import type { ChatWriter } from './chat-writer.js';
import { type CardAsPrinted, printedCards } from './printed-cards.js';

const EXTRAS = ['card', 'keywords', 'rules'] as const;
type Extra = (typeof EXTRAS)[number];

const partsOf = (list: string): string[] => list.split(/[\s,]+/).filter(Boolean);

export const nameOptions = rulingOptions.extend({
  guess: parameter(z.string(), '`true` takes the likeliest card where a name is unsure. A text then says so.'),
  include: parameter(
    z
      .string()
      .refine(
        (list) => partsOf(list).every((part) => EXTRAS.some((extra) => extra === part)),
        'expected any of card, keywords and rules, with commas between them',
      ),
    "With commas between them. `card`: its cost, type, text in the reader's language, image and link. `keywords`: the rule of each of its keywords. `rules`: /mentions also answers a rule's number and a term.",
  ),
});
export type NameOptions = z.infer<typeof nameOptions>;

export const includes = ({ include }: NameOptions, extra: Extra): boolean =>
  include !== undefined && partsOf(include).includes(extra);

/** Whether the caller asked for `extra`, and the rules that it needs are not loaded. */
export const lacksRulesFor = (extra: Extra, catalog: Catalog, options: NameOptions): boolean =>
  !catalog.rulebook.newest && includes(options, extra);

export const warningsField = z
  .array(z.string())
  .optional()
  .describe('Where `include` needs rules that are not loaded.');
export const omittedField = z.int().describe('How many rulings `first` left out.');
export const isGuessField = z.boolean().describe('Whether the card was found by anything but a whole name of its own.');
export const keywordsField = z
  .array(z.object({ keyword: z.string(), rule: ruleTreeShape }))
  .optional()
  .describe('With `include=keywords`. Empty until the rules are loaded.');

export function matchCard(catalog: Catalog, name: string, locale: string, { guess }: NameOptions): NameMatch<Card> {
  const card = catalog.card(name);
  return card ? { status: 'FOUND', card, candidates: [] } : catalog.names.find(name, locale, { guess: isOn(guess) });
}

/** The line for a name that found no single card. A guess is noted only for a caller who asked for guesses. */
export function noteOn(name: string, match: NameMatch<Card>, options: NameOptions, writer: ChatWriter): string[] {
  const { status, card, candidates, isGuess } = match;
  if (card)
    return isGuess && isOn(options.guess)
      ? [writer.problem(writer.label('guessed', name, writer.title(card)), candidates)]
      : [];
  const label = status !== 'AMBIGUOUS' ? 'noCard' : anyNamesake(match) ? 'namesakes' : 'severalCards';
  return [writer.problem(writer.label(label, name), candidates)];
}

/** The cards of one reply, with as much of each as `include` asks for. */
export class ShownCards {
  private constructor(
    private readonly view: View,
    private readonly locale: string,
    private readonly options: NameOptions,
    private readonly printed: ReadonlyMap<Card, CardAsPrinted> | undefined,
  ) {}

  static async read(
    cards: readonly Card[],
    {
      view,
      locale,
      options,
      database,
      reply,
    }: { view: View; locale: string; options: NameOptions; database: Database; reply: FastifyReply },
  ): Promise<ShownCards> {
    const printed =
      includes(options, 'card') && cards.length > 0 ? await printedCards(cards, locale, view, database) : undefined;
    if (printed && !printed.isWhole) reply.header('cache-control', 'no-store');
    return new ShownCards(view, locale, options, printed?.byCard);
  }

  /** With Scryfall's fields for what is printed. */
  object(card: Card): CardObject {
    const object = oracleCardObject(card, this.locale, this.view);
    const { image, link, faces = [] } = this.printed?.get(card) ?? {};
    const printedFields = (at: number): object => ({
      printed_type_line: faces[at]?.typeLine ?? undefined,
      printed_text: faces[at]?.text ?? undefined,
    });
    const sides = object.card_faces as object[] | undefined;
    return {
      ...object,
      ...(sides
        ? {
            card_faces: sides.map((side, at) => ({
              ...side,
              printed_name: faces[at]?.name ?? undefined,
              ...printedFields(at),
            })),
          }
        : printedFields(0)),
      ...(image && { image_uris: { normal: image } }),
      ...(link && { scryfall_uri: link }),
    };
  }

  keywords({ keywords }: Card): z.infer<typeof keywordsField> {
    const { catalog } = this.view;
    if (!includes(this.options, 'keywords')) return undefined;
    return keywordRulesOf(catalog.rulebook.newest, keywords).map(({ keyword, rule }) => ({
      keyword,
      rule: ruleTree(catalog, rule, this.locale),
    }));
  }

  async sections(cards: readonly CardRulings[], writer: ChatWriter): Promise<Section[]> {
    const titled = [...writer.byCard(cards)];
    const openings = cards.map(({ card }) => this.opening(card, writer));
    if (this.options.group !== 'passage')
      return titled.map(({ heading, lines }, at) => ({ heading, lines: [...(openings[at] ?? []), ...lines] }));
    const alone = titled.map(({ heading }, at) => ({ heading, lines: openings[at] ?? [] }));
    return [...alone.filter(({ lines }) => lines.length > 0), ...writer.byPassage(await byPassage(cards), cards)];
  }

  private opening(card: Card, writer: ChatWriter): string[] {
    const { newest } = this.view.catalog.rulebook;
    const rules = includes(this.options, 'keywords')
      ? keywordRulesOf(newest, card.keywords).map(({ rule }) => rule)
      : [];
    return [
      ...(this.printed ? writer.cardLines(card, this.printed.get(card)) : []),
      ...[...new Set(rules)].flatMap((rule) => writer.keywordLine(rule)),
    ];
  }
}
