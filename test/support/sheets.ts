import { readFileSync } from 'node:fs';
import { projectPath, type Unmorph } from './unmorph.js';

const CARDS = ['Abhorrent Oculus', 'Efreet Weaponmaster', 'Formless Nurturing', 'Fugitive Codebreaker', 'Lightform'];

/** The starter sheets, read without the product's parser. */
export const SHEETS = CARDS.map((card) => {
  const file = `${card.toLowerCase().replace(' ', '-')}.ru.txt`;
  const path = projectPath(`starter/sheets/${file}`);
  const content = readFileSync(path, 'utf8');
  const [title, ...blocks] = content.trim().split('\n\n');
  const paragraphs = blocks.flatMap((text, index) =>
    index % 2 === 0
      ? []
      : { date: blocks[index - 1].split('/').reverse().join('-'), text, isRussian: /[а-я]/.test(text) },
  );
  return { card, file, path, content, title, paragraphs };
});

export const sheetOf = (card: string) => SHEETS.find((sheet) => sheet.card === card)!;

export function sheetText(title: string, paragraphs: { date: string; text: string }[]) {
  return [title, ...paragraphs.flatMap(({ date, text }) => [date, text])].join('\n\n');
}

const RULINGS = `query ($name: String!, $locale: Locale) {
  card(name: $name) { rulings(locale: $locale) { id date text locale isFallback english source passage { id } } } }`;

export async function rulingsOf(unmorph: Unmorph, name: string, locale?: string) {
  return (await unmorph.query(RULINGS, { name, locale })).card.rulings;
}

export async function textsOf(unmorph: Unmorph, name: string, locale?: string) {
  return (await rulingsOf(unmorph, name, locale)).map(({ text }) => text);
}
