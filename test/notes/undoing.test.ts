// Whatever a reviewer does to sheets and notes, undoing it gives readers what they had, and no person's text is lost.
import { beforeAll, describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { passageId } from '../../src/text/ids.js';
import { rulingsOf, sheetText } from '../support/sheets.js';
import { cardId, Team } from '../support/team.js';
import { QUICKEST, useServer } from '../support/unmorph.js';
import { CONTAINERS } from './containers.js';
import { CARD_NAMES, ENGLISH, importSet, NOTES } from './made-up.js';

const server = useServer(QUICKEST, 'empty');
const team = new Team();
const PASSAGES = ENGLISH.general.map((text) => passageId('en', text));
/** Both have these passages. */
const CARDS = ['Mistfen Heron', 'Reedbank Turtle'];
const UNLINKED = ['В старых выпусках это называлось иначе.', 'Об этом лучше договориться заранее.'];

const pick = <T>(items: T[], at: number) => items[at % items.length];
const mutate = (name: string, input: object, selection = '{ id }') =>
  team.mutate(name, { locale: 'ru', ...input }, selection, team.reviewer);

async function served() {
  const cards = CARD_NAMES.map(
    (name, at) => `c${at}: card(name: "${name}") { rulings(locale: "ru") { id text translationSource { kind date } } }`,
  );
  return server().query(`{ ${cards.join(' ')} }`);
}

async function sheetParagraphs(card: string) {
  const query = `query ($id: ID!) { sheet(cardId: $id, locale: "ru") {
    paragraphs { id text currentText hasOwnWording warnings { code } ruling { id passage { id } } } } }`;
  return (await server().query(query, { id: cardId(card) }, team.reviewer)).sheet.paragraphs;
}

async function setSheetLink(card: string, paragraphId: string, passage?: string) {
  const input = { cardId: cardId(card), paragraphId };
  if (!passage) return mutate('unlinkParagraph', input);
  const ruling = (await rulingsOf(server(), card, 'ru')).find((each) => each.passage.id === passage);
  return mutate('linkParagraph', { ...input, rulingId: ruling.id });
}

async function correct(passage: string, text: string, card?: string) {
  const own = card ? `, cardId: "${cardId(card)}"` : '';
  const { translation } = await team.passage(passage, `translation(locale: "ru"${own}) { version }`);
  const saved = await team.saveApproved(passage, text, translation?.version ?? 0, { cardId: card && cardId(card) });
  expect(saved.__typename).toBe('Translation');
}

beforeAll(async () => {
  await team.join(server());
  await importSet(server());
  for (const card of CARDS) {
    const paragraphs = UNLINKED.map((text) => ({ date: '2020-01-01', text: `• ${text}` }));
    await server().import(server().file('sheet.txt', sheetText(card, paragraphs)), '--locale', 'ru');
  }
});

describe('a sheet’s paragraph', () => {
  const [card] = CARDS;
  const textOn = async (name: string) =>
    (await rulingsOf(server(), name, 'ru')).find(({ passage }) => passage.id === PASSAGES[0]).text;

  test('loses the bullet that it was pasted with', async () => {
    expect((await sheetParagraphs(card)).map(({ text }) => text)).toEqual(UNLINKED);
  });

  test('takes its correction along when it is linked and unlinked, and leaves no copies', async () => {
    const [{ id }] = await sheetParagraphs(card);
    await correct(passageId('ru', UNLINKED[0]), 'Прежде это называлось иначе.');
    for (let round = 0; round < 2; round++) {
      await setSheetLink(card, id, PASSAGES[0]);
      expect(await textOn(CARDS[1])).toBe('Прежде это называлось иначе.');
      expect((await team.translation(PASSAGES[0])).history).toHaveLength(2);
      await setSheetLink(card, id);
      expect([await textOn(card), await textOn(CARDS[1])]).toEqual([ENGLISH.general[0], ENGLISH.general[0]]);
    }
  });

  test('keeps a correction that was made while it was linked, and shows it with its own warnings', async () => {
    const [, { id }] = await sheetParagraphs(card);
    await setSheetLink(card, id, PASSAGES[0]);
    const before = (await sheetParagraphs(card))[1];
    const text = NOTES.ru.general[0];
    await correct(PASSAGES[0], text, card);
    await setSheetLink(card, id);
    await setSheetLink(card, id, PASSAGES[0]);
    expect(await textOn(card)).toBe(text);
    const after = (await sheetParagraphs(card))[1];
    expect(after).toMatchObject({ text: UNLINKED[1], currentText: text, hasOwnWording: true });
    const numbers = { code: 'NUMBERS_DIFFER' };
    expect(before.warnings).toContainEqual(numbers);
    expect(after.warnings).not.toContainEqual(numbers);
  });
});

describe('any step', () => {
  type Undo = (() => Promise<unknown>) | undefined;
  const written: { text: string; read: () => Promise<string[]> }[] = [];
  const decided = new Map<string, boolean | null>();
  let corrections = 0;
  const freshText = () => `Поправка ${'а'.repeat(++corrections)}.`;
  const documents = async () => {
    const query = '{ releaseNotes(locale: "ru") { id date state paragraphs(first: 3, skip: 1) { id text } } }';
    return (await server().query(query, {}, team.reviewer)).releaseNotes;
  };
  async function someParagraph(a: number, b: number) {
    const published = (await documents()).filter(({ state }) => state === 'PUBLISHED');
    return published.length > 0 ? pick<any>(pick<any>(published, a).paragraphs.slice(0, 2), b) : undefined;
  }

  /** Each does something, and returns its undoing if it has one. */
  const STEPS: Record<string, (a: number, b: number) => Promise<Undo>> = {
    async importOrRemove(a) {
      const year = pick(['2017', '2021'], a);
      const text = String(CONTAINERS.txt(NOTES.ru))
        .replace('2017', year)
        .replace('особым', pick(['особым', 'специальным'], a));
      const toggle = async () => {
        const known = (await documents()).find(({ date, state }) => date.startsWith(year) && state === 'PUBLISHED');
        if (known) return mutate('removeReleaseNotes', { ids: [known.id] });
        return expect((await team.upload(text, 'locale=ru&approve', team.reviewer)).status).toBe(200);
      };
      await toggle();
      return toggle;
    },
    async correctNote(a, b) {
      const paragraph = await someParagraph(a, b);
      if (!paragraph) return;
      const write = (text: string) => mutate('correctNoteParagraph', { paragraphId: paragraph.id, text });
      await write(`${paragraph.text} Да.`);
      return () => write(paragraph.text);
    },
    async linkOrUnlinkNote(a, b) {
      const paragraph = await someParagraph(a, b);
      if (!paragraph) return;
      const pair = { paragraphId: paragraph.id, passageId: pick(PASSAGES, a >> 1) };
      const key = JSON.stringify(pair);
      const before = decided.get(key) ?? null;
      const decide = (linked: boolean | null) => {
        decided.set(key, linked);
        return mutate('decideNoteLinks', { decisions: [{ ...pair, linked }] });
      };
      await decide(before === null ? b > 1 : !before);
      return () => decide(before);
    },
    async linkOrUnlinkSheet(a, b) {
      const card = pick(CARDS, a);
      const paragraphs = await sheetParagraphs(card);
      const { id, ruling } = pick<any>(paragraphs, b);
      const free = PASSAGES.filter((each) => !paragraphs.some((other) => other.ruling?.passage.id === each));
      await setSheetLink(card, id, ruling ? undefined : pick(free, a >> 1));
      return () => setSheetLink(card, id, ruling?.passage.id);
    },
    async correctSheetOrPassage(a, b) {
      const card = pick(CARDS, a);
      const { text: imported, ruling } = pick<any>(await sheetParagraphs(card), b);
      const passage = ruling?.passage.id ?? passageId('ru', imported);
      // Both sheets have these paragraphs, so a shared correction of an unlinked one would be of the other's too.
      const twin = pick<any>(await sheetParagraphs(pick(CARDS, a + 1)), b);
      const [text, own] = [freshText(), a > 1 || (!ruling && twin.ruling) ? card : undefined];
      await correct(passage, text, own);
      if (!ruling) return;
      const selection = `translation(locale: "ru"${own ? `, cardId: "${cardId(own)}"` : ''}) { history { text } }`;
      const read = async () => (await team.passage(passage, selection)).translation.history.map((each) => each.text);
      written.push({ text, read });
    },
  };

  test('can be undone and done again, and loses nobody’s text', async () => {
    const choice = fc.integer({ min: 0, max: 3 });
    const step = fc.tuple(fc.constantFrom(...Object.keys(STEPS), 'linkOrUnlinkSheet'), choice, choice);
    // One long walk, since each step is most telling on what the others left behind.
    const numRuns = Number(process.env.UNMORPH_TEST_STEPS ?? 60);
    const walk = fc.sample(step, { seed: 12, numRuns, unbiased: true });
    for (const [at, [name, a, b]] of [['importOrRemove', 0, 0] as const, ...walk].entries()) {
      const before = await served();
      const undo = await STEPS[name](a, b);
      if (!undo) continue;
      const after = await served();
      await undo();
      expect([at, name, 'undone', await served()]).toEqual([at, name, 'undone', before]);
      await STEPS[name](a, b);
      expect([at, name, 'done again', await served()]).toEqual([at, name, 'done again', after]);
    }
    expect(written.length).toBeGreaterThan(1);
    for (const { text, read } of written) expect(await read()).toContain(text);
  }, 600_000);
});
