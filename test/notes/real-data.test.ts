// Six real documents. `npm run bench -- notes` measures all 117.
import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from '@jest/globals';
import { describeWithData, sharedPath } from '../support/shared-data.js';
import { rulingsOf } from '../support/sheets.js';
import { Team } from '../support/team.js';
import { QUICKEST, useServer } from '../support/unmorph.js';

describeWithData('with the corpus and MTGJSON', () => {
  const server = useServer(QUICKEST, 'everything');
  const team = new Team();
  const casesPath = sharedPath('cases/release-notes.json');
  let pairs: any[];
  let report: any;

  beforeAll(async () => {
    ({ pairs } = JSON.parse(readFileSync(casesPath, 'utf8')));
    const files = [...new Set(pairs.map(({ file }) => file))];
    const paths = files.map((name) => sharedPath(`data/release-notes/zh-Hans/${name}`));
    report = await server().import(...paths, '--locale', 'zh-Hans');
    await team.join(server());
  }, 900_000);

  test('each document is of its set, and together they translate a tenth of all rulings', async () => {
    for (const { file, setCode } of report.releaseNotes) expect(file).toContain(`faq_${setCode}.`);
    const { coverage } = await server().query('{ coverage(locale: "zh-Hans") { rulings translatedRulings } }');
    expect(coverage.translatedRulings / coverage.rulings).toBeGreaterThan(0.1);
  });

  test('the model-labelled pairs are linked, and old rules are held back', async () => {
    const { score } = await import(sharedPath('cases/score.mjs'));
    const counts: Record<string, number> = await score(server().url, casesPath);
    const sum = (...outcomes: string[]) => outcomes.reduce((total, each) => total + (counts[each] ?? 0), 0);
    const translated = sum('linked', 'translated in other words');
    expect(translated / (translated + sum('missed', 'wrong'))).toBeGreaterThanOrEqual(0.85);
    expect(sum('wrong')).toBeLessThanOrEqual(1);
    expect(sum('stale, held back')).toBeGreaterThanOrEqual(sum('stale, served'));
  });

  const mutate = (name: string, input: object) =>
    team.mutate(name, { locale: 'ru', ...input }, '{ id }', team.reviewer);
  const textsOn = async (card: string) => (await rulingsOf(server(), card, 'ru')).map(({ text }) => text);

  /** Corrects and approves a paragraph of a starter sheet. */
  async function corrected(name: string, start: string, text: string) {
    const { card } = await server().query(`{ card(name: "${name}") { id } }`);
    const query = `{ sheet(cardId: "${card.id}", locale: "ru") { paragraphs { id text hasOwnWording ruling { id } } } }`;
    const { sheet } = await server().query(query, {}, team.reviewer);
    const paragraph = sheet.paragraphs.find((each) => each.text.startsWith(start));
    const { passage } = (await rulingsOf(server(), name, 'ru')).find((each) => each.text === paragraph.text);
    const cardId = paragraph.hasOwnWording ? card.id : undefined;
    const selection = `translation(locale: "ru"${cardId ? `, cardId: "${cardId}"` : ''}) { version }`;
    const { translation } = await team.passage(passage.id, selection);
    await team.saveApproved(passage.id, text, translation?.version ?? 0, { cardId });
    return { input: { cardId: card.id, paragraphId: paragraph.id }, rulingId: paragraph.ruling?.id };
  }

  test('a wrong link of a corrected paragraph is undone on every card', async () => {
    const text = 'В старых выпусках это было устроено иначе.';
    const { input } = await corrected('Lightform', 'В некоторых старых выпусках', text);
    const served = () => Promise.all(['Lightform', 'Cloudform', 'Rageform'].map(textsOn));
    const before = await served();
    const { id } = (await rulingsOf(server(), 'Lightform', 'ru')).find((each) =>
      each.text.startsWith('If you have no cards in your library'),
    );
    for (let round = 0; round < 2; round++) {
      await mutate('linkParagraph', { ...input, rulingId: id });
      expect(await textsOn('Cloudform')).toContain(text);
      await mutate('unlinkParagraph', input);
      expect(await served()).toEqual(before);
    }
  });

  test('a correction outlasts unlinking and linking again', async () => {
    const text = 'Покидая поле битвы, перманент лицом вниз должен быть показан.';
    const { input, rulingId } = await corrected('Efreet Weaponmaster', 'Если перманент лицом вниз', text);
    await mutate('unlinkParagraph', input);
    await mutate('linkParagraph', { ...input, rulingId });
    expect(await textsOn('Efreet Weaponmaster')).toContain(text);
  });
});
