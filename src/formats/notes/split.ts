// Finds the structure of release notes from what every language has: bullets, short lines, costs and sizes.
import type { NoteCard, NoteParagraph, ReleaseNotes } from '../../records/notes.js';
import { countOf } from '../../text/similarity.js';
import { standardSymbols } from '../../text/symbols.js';
import { BULLET, endsSentence, isUnspaced, joinWrapped, type Line } from './lines.js';
import { dateIn } from './own-date.js';

const RULE = /^[-–—_=*＊－ ]{3,}$/;
const FACE_BREAK = /^[/／]{2,}$/;
const SYMBOLS = '(?:\\{[\\dA-Z/]{1,5}\\} ?)+';
const COST = new RegExp(`^${SYMBOLS}$`);
/** A cost that shares its line with the name before it or the type line after it. */
const COST_IN_LINE = new RegExp(`^([^{}:：,，.。()（）]{0,60}?)[ ,(（—–-]*(${SYMBOLS})([^:：,，(（{].*)?$`);
const SIZE = /^[[(]?([\d*X+]{1,4}) ?\/ ?([\d*X+]{1,4})[\])]?$/;
const LINES_OF_FRONT_MATTER = 12;
const MAX_TITLE_LENGTH = 200;

/** The length that a text would have in English. */
const weightOf = (text: string): number => text.length * (isUnspaced(text.charAt(0)) ? 2.5 : 1);
const isShort = (text: string): boolean => weightOf(text) <= 90 && !/[.。:：][)）」”"]?$/.test(text);

/** A Russian typist's {Х} and {Т} look like the Latin ones. A translator is told of them, but a publisher can't be. */
const withStandardSymbols = (text: string): string =>
  standardSymbols(text).replaceAll('{Х}', '{X}').replaceAll('{Т}', '{T}');

/** Old notes write a cost without braces. */
const BARE_COST = /^(?:[X一二三四五六七八九十零白蓝藍黑红紅绿綠]{1,8}|X{0,3}\d{0,2}[WUBRG]{1,8})$/;

function costOf(text: string): string | undefined {
  const braced = BARE_COST.test(text) ? text.replace(/\d+|./g, '{$&}') : text;
  const cost = standardSymbols(braced);
  return COST.test(cost) && (braced === text || text.length > 1) ? cost.replaceAll(' ', '') : undefined;
}

/** Gives a cost a line of its own where a card's first lines were run together. */
function withCostsApart(lines: readonly Line[]): Line[] {
  return lines.flatMap((line, at) => {
    const above = lines[at - 1];
    const opens = (each: Line | undefined): boolean =>
      !each || RULE.test(each.text) || each.isItem === true || BULLET.test(each.text);
    const [, name, cost, rest] = (!opens(line) && COST_IN_LINE.exec(line.text.slice(0, 600))) || [];
    if (!cost || (!name && !rest) || costOf(lines[at + 1]?.text ?? '')) return line;
    const below = lines[at + 1];
    // Unlike "Morph {2}{U}" in a card's text, a name has room above it and a type line right under it.
    const leads = line.isApart && below && !below.isApart && !opens(below) && isShort(below.text);
    const startsCard = name
      ? (above && RULE.test(above.text)) ||
        (!rest?.replace(/[)）]/, '') && (opens(above) || line.isHeading || above?.isHeading || leads))
      : above && isShort(above.text) && RULE.test(lines[at - 2]?.text ?? '');
    if (!startsCard) return line;
    const [first = '', ...others] = [name, cost, rest].flatMap((part) => part?.trim() || []);
    return [{ ...line, text: first }, ...others.map((text) => ({ text }))];
  });
}

/** Where the container marks no list, the bullet that most notes have. Another one marks a mode in a card's text. */
function pointTest(lines: readonly Line[]): ((line: Line) => boolean) | undefined {
  const markOf = ({ text, isItem }: Line): string | undefined =>
    isItem ? 'item' : RULE.test(text) ? undefined : BULLET.exec(text)?.[0].trim().replace('＊', '*');
  const counts = countOf(lines.flatMap((line) => markOf(line) ?? []));
  const [[commonest, count] = ['', 0]] = [...counts].sort((a, b) => b[1] - a[1]);
  if (count === 0 || count < 0.5 * lines.filter(({ text }) => COST.test(text)).length) return undefined;
  return (line) => [commonest, 'item', '*'].includes(markOf(line) ?? '');
}

/** In some layouts a bullet follows the last one's full stop on the same line. */
const pointsIn = (text: string): string[] => text.replace(BULLET, '').split(/(?<=。[)）」]?) ?[*＊] ?(?![/*])/);

/** Old notes are plain text, with dashes for a second level of bullets and underscores for italics. */
const withoutMarkup = (text: string): string =>
  text.replace(/^-{1,2}(?![\dX])\s*/, '').replace(/_([^_]{1,40})_/g, '$1');

/** Where each line of a card is a paragraph of its own, room between two lines does not end the card. */
function spacesCardLines(lines: readonly Line[]): boolean {
  const costs = lines.flatMap(({ text }, at) => (costOf(text) ? at : []));
  const spaced = costs.filter((at) => lines.slice(at + 1, at + 3).every(({ isApart }) => isApart));
  return spaced.length > costs.length / 2;
}

export function splitNotes(given: readonly Line[]): ReleaseNotes {
  const lines = withCostsApart(given.map((line) => ({ ...line, text: withStandardSymbols(line.text) })));
  const isPoint = pointTest(lines);
  const runsToBullet = isPoint !== undefined && spacesCardLines(lines);
  // The oldest notes give only a card's name.
  const printsCards = isPoint !== undefined || lines.some(({ text }) => costOf(text));
  const blocks: NoteCard[][] = [];
  const paragraphs: NoteParagraph[] = [];
  /** The block that paragraphs now belong to, and its card whose text is still being read. */
  let block: NoteCard[] | undefined;
  let card: NoteCard | undefined;
  let hasParagraphs = false;

  const startCard = (name: string, cost: string | null): void => {
    if (!block || hasParagraphs) {
      block = [];
      blocks.push(block);
    }
    card = { name: name.replace(/^_|_$/g, ''), cost, size: null, text: '' };
    block.push(card);
    hasParagraphs = false;
  };
  const addParagraph = (text: string, isPoint: boolean): void => {
    paragraphs.push({ block: block ? blocks.length - 1 : null, isPoint, text: withoutMarkup(text) });
    hasParagraphs = true;
    card = undefined;
  };

  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] as Line;
    const { text } = line;
    const cost = costOf(lines[at + 1]?.text ?? '');
    const open = hasParagraphs ? paragraphs.at(-1) : undefined;
    const size = SIZE.exec(text.normalize('NFKC'));
    if (RULE.test(text)) {
      block = undefined;
      card = undefined;
      hasParagraphs = false;
    } else if (FACE_BREAK.test(text)) card = undefined;
    else if (size && block && !hasParagraphs) (block.at(-1) as NoteCard).size ??= `${size[1]}/${size[2]}`;
    else if (isPoint?.(line)) for (const point of pointsIn(text)) addParagraph(point, true);
    else if (cost && weightOf(text) <= 160) {
      startCard(text, cost);
      at += 1;
    } else if (open?.isPoint && isPoint && !line.isApart && !endsSentence(open.text))
      open.text = joinWrapped(open.text, text);
    else if (card?.cost && runsToBullet && !line.isHeading) card.text += `${text}\n`;
    else if (card && printsCards && isCardText(card, line, isPoint !== undefined)) card.text += `${text}\n`;
    else if (line.isHeading || isShort(text)) startCard(text, null);
    else addParagraph(text, !isPoint && block !== undefined);
  }

  const front = given.slice(0, LINES_OF_FRONT_MATTER);
  const title = (front.find(({ isHeading }) => isHeading) ?? front[0])?.text ?? '';
  return {
    title: title
      .replaceAll('_', '')
      .slice(0, MAX_TITLE_LENGTH)
      .replace(/\p{Cs}$/u, ''),
    date: front.flatMap(({ text }) => (weightOf(text) < 120 && dateIn(text)) || [])[0] ?? null,
    blocks,
    paragraphs: paragraphs.filter(({ text }) => /\p{L}/u.test(text)),
  };
}

function isCardText(card: NoteCard, { text, isApart, isHeading }: Line, hasBullets: boolean): boolean {
  if (isHeading) return false;
  // A heading has no type line under it.
  if (!card.text) return isShort(text) && (card.cost !== null || !isApart) ? true : card.cost !== null && hasBullets;
  return !isApart;
}
