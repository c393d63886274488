// The tokens that a card's text describes, for a card whose file does not link it to them.
import type { CardSet } from '../../catalog/card-set.js';
import type { Card, CardFace } from '../../catalog/cards.js';
import { append } from '../../runtime/collections.js';
import { derived } from '../../runtime/remember.js';
import { forEachInSlices } from '../../runtime/slices.js';
import { foldPassage } from '../../text/passage-text.js';
import { wordsOf } from '../../text/words.js';

const COLOR_WORDS = Object.entries({ W: 'white', U: 'blue', B: 'black', R: 'red', G: 'green' });
const NAME = "[A-Z][\\w'-]*(?:,? (?:(?:of|the|and) )*[A-Z][\\w'-]*)*";
/** As in "Marit Lage, a legendary 20/20 black Avatar creature token", or "1/1 Kobold creature tokens named …". */
const TOKEN = new RegExp(
  `(?:(?<legend>${NAME}), a legendary )?(?:(?<size>[\\dX]+/[\\dX]+) )?` +
    '(?<colors>(?:(?:white|blue|black|red|green|colorless|and),? )*)' +
    `(?<subtypes>(?:[A-Z][\\w'-]* )*)(?<types>(?:(?:snow|artifact|enchantment|land|creature) )*)tokens?\\b` +
    `(?: named (?<named>${NAME}))?`,
  'g',
);
/** Treasure and its like are made without a reminder of what they do, and may stand in a list. */
const LISTED = /\b[A-Z]\w+(?=,| or | and )/g;
const ITSELF = /\b[Tt]his token$/;
/** The copy that these make is printed as a token with the card's name. */
const MAKES_OWN_COPY = /^(?:Embalm|Eternalize|Offspring)\b/m;

interface Token {
  readonly card: Card;
  readonly face: CardFace;
}

export type TokensByName = ReadonlyMap<string, readonly Token[]>;

export const tokensByNameOf = derived(async ({ all }: CardSet): Promise<TokensByName> => {
  const tokens = new Map<string, Token[]>();
  await forEachInSlices(all, (card) => {
    if (!/token$|^emblem$/.test(card.layout)) return;
    // A token with another on its back is found only where none is printed alone.
    for (const face of card.faces) append(tokens, face.name, { card, face });
  });
  for (const named of tokens.values()) named.sort((a, b) => a.card.faces.length - b.card.faces.length);
  return tokens;
});

const longWordsOf = (text: string): string[] =>
  wordsOf(text.toLowerCase().replace(/\(.*?\)/g, '')).filter((word) => /^[a-z]{4,}$/.test(word));

/** How a token speaks of itself differs from its maker's wording, and from year to year. */
const FILLERS = new Set(['this', 'token', 'creature', 'artifact', 'battlefield']);

function described(
  candidates: readonly Token[],
  parts: Record<string, string | undefined>,
  rest: string,
): Card | undefined {
  const { size, colors = '', types = '' } = parts;
  if (!types.includes('creature')) return candidates.find(({ face }) => face.power === null || !size)?.card;
  const wantedColors = /^[^.]*all colors/.test(rest)
    ? COLOR_WORDS
    : COLOR_WORDS.filter(([, word]) => colors.includes(word));
  const said = new Set(longWordsOf(rest));
  const hasAbilities = /^(?: each)? with /.test(rest);
  const fitting = candidates.flatMap(({ card, face }) => {
    const abilities = longWordsOf((face.oracleText ?? '').replaceAll(face.name, '')).filter(
      (word) => !FILLERS.has(word),
    );
    const fits =
      `${face.power}/${face.toughness}`.replace(/[^\d/]+/g, 'X') === (size ?? 'X/X') &&
      face.colors.join('') === wantedColors.map(([letter]) => letter).join('') &&
      ['artifact', 'enchantment'].every(
        (type) => types.includes(type) === face.typeLine?.toLowerCase().includes(type),
      ) &&
      abilities.every((word) => said.has(word)) &&
      (abilities.length > 0 || !hasAbilities);
    return fits ? { card, abilities } : [];
  });
  return fitting.sort((a, b) => b.abilities.length - a.abilities.length)[0]?.card;
}

function* tokensInLine(line: string, tokens: TokensByName): Generator<Card | undefined> {
  for (const sentence of line.matchAll(/\b[Cc]reates? ([^.]*)/g)) {
    const made = sentence[1] ?? '';
    const matches = [...made.matchAll(TOKEN)].filter(
      ({ index, 0: phrase }) => !ITSELF.test(made.slice(0, index) + phrase),
    );
    for (const [at, { groups = {}, index, 0: phrase }] of matches.entries()) {
      const name = groups.named ?? groups.legend ?? groups.subtypes?.replace(/^X /, '').trim() ?? '';
      // A token in quotes is made by this one's ability, and is a part of its description.
      const next = matches.slice(at + 1).find((other) => made.slice(index, other.index).split('"').length % 2 === 1);
      const rest = made.slice(index + phrase.length, next?.index);
      // The next sentence may go on about it: `It has "Sacrifice this token: Add {C}."`
      const further = next ? '' : line.slice(sentence.index + sentence[0].length);
      const isGivenMore =
        /["“]/.test(rest) || /^\. (?:It has|They have|Those creatures have|The tokens? ha)/.test(further);
      yield described(tokens.get(name) ?? [], groups, isGivenMore ? rest + further : rest);
      if (groups.types === '' && name !== '')
        for (const listed of made.slice(0, index).match(LISTED) ?? [])
          yield described(tokens.get(listed) ?? [], {}, '');
    }
  }
}

/** Only those that are loaded, and of which the name, size, colors and abilities all fit. */
export function tokensInText({ faces }: Card, tokens: TokensByName): Card[] {
  return faces.flatMap(({ name, oracleText }) => {
    const lines = (oracleText ?? '').split('\n').map(foldPassage);
    const emblem = oracleText?.includes(' an emblem') ? tokens.get(`${name} Emblem`)?.[0]?.card : undefined;
    const copy = MAKES_OWN_COPY.test(oracleText ?? '') ? tokens.get(name)?.[0]?.card : undefined;
    return [...lines.flatMap((line) => [...tokensInLine(line, tokens)]), emblem, copy].filter(
      (card) => card !== undefined,
    );
  });
}
