import { gunzipSync } from 'node:zlib';
import { afterAll, describe, expect, test } from '@jest/globals';
import { describeWithData, sharedPath } from '../support/shared-data.js';
import { rulingsOf, sheetOf, sheetText } from '../support/sheets.js';
import { useTeam } from '../support/team.js';
import { describeOnBoth, InProcess, QUICKEST, type Unmorph, useServer } from '../support/unmorph.js';
import { everyPage, getJson } from './small-world.js';

/** What the manual tells a mirror to do. */
class Mirror {
  readonly rulings = new Map();
  cursor = '';

  constructor(
    readonly source: () => Unmorph,
    readonly limit: number,
  ) {}

  async step() {
    const page = await getJson(this.source(), `/changes?limit=${this.limit}&cursor=${this.cursor}`);
    for (const { change, id, ruling } of page.data)
      if (change === 'withdrawn') this.rulings.delete(id);
      else this.rulings.set(id, ruling);
    this.cursor = page.cursor;
    return page;
  }

  /** Follows the feed to its end, and checks the result against a fresh listing and the bulk file. */
  async catchUp() {
    const pages = [await this.step()];
    while (pages.at(-1).has_more) pages.push(await this.step());
    const fresh = (await everyPage(this.source(), '/changes?limit=5000')).flatMap(({ data }) => data);
    expect(this.rulings.size).toBe(fresh.length);
    const differs = (ruling) => JSON.stringify(ruling) !== JSON.stringify(this.rulings.get(ruling.id));
    expect(fresh.map(({ ruling }) => ruling).filter(differs)).toEqual([]);
    expect((await getJson(this.source(), '/bulk-data/files/rulings.json')).filter(differs)).toEqual([]);
    return pages.flatMap(({ data }) => data);
  }
}

const SHARED = 'Trample assigns the rest of the damage to the player.';
const OWN = 'It can block an additional creature each combat, even if it is tapped later on.';
const TRANSLATED = 'Пробивной удар назначает остаток повреждений игроку.';

describeOnBoth('a mirror that follows the feed', (kind) => {
  const server = useServer(kind);
  const team = useTeam(server, { Elk: [SHARED, OWN, 'It is green.'], Ox: [SHARED] });
  const mirror = new Mirror(server, 7);

  test('starts with each ruling once, and then hears nothing', async () => {
    const changes = await mirror.catchUp();
    expect(changes).toHaveLength(mirror.rulings.size);
    expect(changes.length).toBeGreaterThan(50);
    expect(await mirror.catchUp()).toEqual([]);
  });

  test('hears of a published translation on every card, and not of a draft', async () => {
    const [{ passage }] = await rulingsOf(server(), 'Ox');
    await team.save(passage.id, TRANSLATED);
    await mirror.catchUp();
    expect(JSON.stringify([...mirror.rulings.values()])).not.toContain(TRANSLATED);
    await team.review(passage.id, 1);
    const changed = { change: 'changed', ruling: { comment: SHARED, translations: { ru: TRANSLATED } } };
    expect(await mirror.catchUp()).toMatchObject([changed, changed]);
  });

  test('hears of added, reworded and withdrawn rulings', async () => {
    const reworded = OWN.replace('later on', 'later');
    await team.publish({ Elk: [SHARED, reworded], Yak: ['A new card has a new ruling.'] });
    const changes = await mirror.catchUp();
    const added = changes.filter(({ change }) => change === 'added');
    expect(added.map(({ ruling }) => ruling.comment).sort()).toEqual(['A new card has a new ruling.', reworded]);
    expect(changes.filter(({ change }) => change === 'withdrawn').map(({ replaced_by }) => replaced_by)).toEqual(
      expect.arrayContaining([undefined, added.find(({ ruling }) => ruling.comment === reworded).id]),
    );
  });

  test('loses nothing when imports come between its pages', async () => {
    const late = new Mirror(server, 20);
    const { title, paragraphs } = sheetOf('Lightform');
    await late.step();
    await server().import(server().file('lightform.ru.txt', sheetText(title, paragraphs.slice(3))));
    await late.step();
    await team.publish({ Elk: ['It is green.', OWN], Ox: ['It is slow.', SHARED] });
    await late.catchUp();
    await mirror.catchUp();
  });

  describe('and another installation', () => {
    let other: Unmorph;
    afterAll(() => other?.remove());

    test('imports the bulk file, with its translations and the same ids', async () => {
      const [entry] = (await getJson(server(), '/bulk-data')).data;
      const file = Buffer.from(await (await server().fetch('/bulk-data/rulings?format=file')).arrayBuffer());
      const array = await (await server().fetch(new URL(entry.download_uri).pathname)).text();
      expect([entry.compressed_size, entry.size]).toEqual([file.length, Buffer.byteLength(array)]);
      expect(JSON.parse(`[${gunzipSync(file).toString().trim().split('\n')}]`)).toEqual(JSON.parse(array));

      other = await InProcess.create(QUICKEST, 'empty');
      const ox = await getJson(server(), '/cards/named?exact=Ox');
      await other.import(other.file('ox.json', JSON.stringify(ox)), other.file('rulings.jsonl.gz', file));
      await other.serve();
      const rulings = await rulingsOf(other, 'Ox', 'ru');
      expect(rulings).toEqual(await rulingsOf(server(), 'Ox', 'ru'));
      expect(rulings.map(({ text }) => text)).toContain(TRANSLATED);
    });

    test("refuses the first one's cursor", async () =>
      expect(await getJson(other, `/changes?cursor=${mirror.cursor}`)).toMatchObject({ status: 410 }));
  });
});

describeWithData('a mirror of real rulings', () => {
  const server = useServer(QUICKEST);

  test('ends equal to its source when Fate Reforged goes from 2022 to 2026', async () => {
    const mirror = new Mirror(server, 100);
    await server().import(sharedPath('data/mtgjson/FRF.json.gz'));
    await mirror.step();
    await server().import(sharedPath('data/mtgjson/KTK.json.gz'));
    await mirror.catchUp();
    await server().import(sharedPath('data/mtgjson/decks/FateReforgedRedemption_FRF.json.gz'));
    const kinds = new Set((await mirror.catchUp()).map(({ change }) => change));
    expect([...kinds].sort()).toEqual(['added', 'changed', 'withdrawn']);
    expect(mirror.rulings.size).toBeGreaterThan(1000);
  });
});
