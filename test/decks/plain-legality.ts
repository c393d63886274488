// A plain check of a deck, on Scryfall's rows as they are. It shares no code with the product.

export interface Line {
  count: number;
  section: string;
  card: any;
}

const SINGLETON = { commander: 100, duel: 100, brawl: 100, standardbrawl: 60 };
export const FORMATS = ['standard', 'pioneer', 'modern', 'legacy', 'vintage', 'pauper', ...Object.keys(SINGLETON)];

const front = (card) => card.card_faces?.[0] ?? card;
const says = (card, words: string) => (front(card).oracle_text ?? '').includes(words);
const is = (card, type: string) => front(card).type_line.split(' ').includes(type);
const total = (lines: Line[]) => lines.reduce((sum, { count }) => sum + count, 0);
const isMelded = (card) => card.layout === 'meld' && !card.mana_cost && !is(card, 'Land');

export function leads(card, format: string) {
  if (says(card, 'can be your commander')) return true;
  if (!is(card, 'Legendary') || is(card, 'Token') || isMelded(card)) return false;
  if (is(card, 'Planeswalker')) return format.includes('brawl') || card.name === 'Grist, the Hunger Tide';
  return is(card, 'Creature') || is(card, 'Vehicle') || (is(card, 'Spacecraft') && 'power' in front(card));
}

function pairs(a, b) {
  const ability = (card) =>
    (front(card).oracle_text ?? '')
      .split('\n')
      .map((line) => line.split(' (')[0])
      .find((line) => /^(Partner|Friends forever)/.test(line));
  if (ability(a) && ability(a) === ability(b) && !ability(a).includes(' with ')) return true;
  if (ability(a) === `Partner with ${b.name}` && ability(b) === `Partner with ${a.name}`) return true;
  if (says(a, 'Choose a Background') && is(b, 'Background') && is(b, 'Legendary')) return true;
  return says(a, "Doctor's companion") && front(b).type_line.endsWith('— Time Lord Doctor');
}

function limit(card, usual: number) {
  if (is(card, 'Basic') || says(card, 'any number of cards named')) return Number.POSITIVE_INFINITY;
  return says(card, 'up to seven cards named') ? 7 : says(card, 'up to nine cards named') ? 9 : usual;
}

/** As `CODE` or `CODE name`, sorted. The lines have no companion, and nothing that makes a deck of its own. */
export function plainProblems(lines: Line[], format: string): string[] {
  const found = new Set<string>();
  const size = SINGLETON[format];
  const side = total(lines.filter(({ section }) => section === 'sideboard'));
  const deck = total(lines) - side;
  if (size ? deck !== size : deck < 60) found.add('DECK_SIZE');
  if (side > (size ? 0 : 15)) found.add('SIDEBOARD_SIZE');

  const commanders = size ? lines.filter(({ section }) => section === 'commander').map(({ card }) => card) : [];
  const [first, second] = commanders;
  const arePair = second && (pairs(first, second) || pairs(second, first));
  if (size && !first) found.add('NO_COMMANDER');
  if (second && !arePair) found.add(`INVALID_PARTNERS ${second.name}`);
  for (const card of commanders) {
    if (!leads(card, format) && !(arePair && is(card, 'Background'))) found.add(`INVALID_COMMANDER ${card.name}`);
    if (card.legalities[format] === 'restricted') found.add(`BANNED ${card.name}`);
  }

  const colors = commanders.flatMap((card) => card.color_identity);
  for (const { card } of lines) {
    const status = isMelded(card) ? undefined : card.legalities?.[format];
    const copies = total(lines.filter((line) => line.card === card));
    if (!status) found.add(`NOT_LEGAL ${card.name}`);
    if (status === 'banned') found.add(`BANNED ${card.name}`);
    if (status === 'restricted' && !size && copies > 1) found.add(`RESTRICTED ${card.name}`);
    else if (copies > limit(card, size ? 1 : 4)) found.add(`TOO_MANY_COPIES ${card.name}`);
    if (first && card.color_identity.some((color) => !colors.includes(color))) found.add(`COLOR_IDENTITY ${card.name}`);
  }
  return [...found].sort();
}
