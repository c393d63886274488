// A localization team at work on one server, with made-up cards.
import { beforeAll } from '@jest/globals';
import { jsonLines, scryfallCard, scryfallRuling, uuidOf } from './publisher-files.js';
import { rulingsOf } from './sheets.js';
import type { Unmorph } from './unmorph.js';

export const TRANSLATION = `text state version author card { name } warnings { code } history { text version author }
  cardsWithOwnWording { name }`;
export const RESULT = `{ __typename ... on Translation { ${TRANSLATION} } ... on EditConflict { current { text version author } }
  ... on SourceChanged { passage { id english } } ... on FailedChecks { findings { code message } } }`;

export const inputType = (mutation: string) => `${mutation[0].toUpperCase()}${mutation.slice(1)}Input`;

export class Team {
  admin = '';
  translator = '';
  reviewer = '';
  unmorph!: Unmorph;

  async join(unmorph: Unmorph) {
    this.unmorph = unmorph;
    this.admin = (await unmorph.json('token', 'create', '--name', 'admin', '--role', 'admin')).token;
    this.translator = await this.token('translator', 'TRANSLATOR', ['ru']);
    this.reviewer = await this.token('reviewer', 'REVIEWER', ['ru']);
    return this;
  }

  async token(name: string, role: string, locales: string[]) {
    return (await this.mutate('createToken', { name, role, locales }, '{ secret }', this.admin)).secret;
  }

  /** Gives these cards exactly these English rulings. */
  publish(rulingsByCard: Record<string, string[]>, cardFields: Record<string, object> = {}) {
    const entries = Object.entries(rulingsByCard);
    const cards = entries.map(([name]) => scryfallCard(name, cardFields[name]));
    const rulings = entries.flatMap(([name, texts]) => texts.map((text) => scryfallRuling(name, text)));
    const { unmorph } = this;
    return unmorph.import(
      unmorph.file('cards.jsonl', jsonLines(cards)),
      unmorph.file('rulings.jsonl', jsonLines(rulings) || '[]'),
    );
  }

  async mutate(name: string, input: object, selection: string, token: string, type = inputType(name)) {
    return (
      await this.unmorph.query(`mutation ($input: ${type}!) { ${name}(input: $input) ${selection} }`, { input }, token)
    )[name];
  }

  save(passageId: string, text: string, baseVersion = 0, more: object = {}, token = this.translator) {
    return this.mutate('saveTranslation', { passageId, locale: 'ru', text, baseVersion, ...more }, RESULT, token);
  }

  saveApproved(passageId: string, text: string, baseVersion = 0, more: object = {}) {
    return this.save(passageId, text, baseVersion, { approve: true, ...more }, this.reviewer);
  }

  review(passageId: string, version: number, approve = true, more: object = {}) {
    return this.mutate(
      'reviewTranslation',
      { passageId, locale: 'ru', version, approve, ...more },
      RESULT,
      this.reviewer,
    );
  }

  async passage(id: string, selection: string, token: string | null = this.translator) {
    return (
      await this.unmorph.query(`query ($id: ID!) { passage(id: $id) { ${selection} } }`, { id }, token ?? undefined)
    ).passage;
  }

  async translation(id: string, selection = TRANSLATION, token: string | null = this.translator) {
    return (await this.passage(id, `translation(locale: "ru") { ${selection} }`, token)).translation;
  }

  /** What a Russian reader gets for this passage on this card. */
  async served(card: string, passageId: string) {
    return (await rulingsOf(this.unmorph, card, 'ru')).find(({ passage }) => passage.id === passageId)?.text;
  }

  async queue(filter: object, selection = 'nodes { id statuses }', more: object = {}) {
    const query = `query ($filter: QueueFilter, $first: Int! = 50, $after: String) {
      translationQueue(locale: "ru", filter: $filter, first: $first, after: $after) { ${selection} } }`;
    return (await this.unmorph.query(query, { filter, ...more }, this.translator)).translationQueue;
  }

  async download(parameters: string) {
    const headers = { authorization: `Bearer ${this.translator}` };
    const reply = await this.unmorph.fetch(`/translations/export?locale=ru&${parameters}`, { headers });
    if (!reply.ok) throw new Error(await reply.text());
    return Buffer.from(await reply.arrayBuffer()).toString();
  }

  async upload(body: string | Uint8Array, parameters = '', token = this.translator) {
    const headers = { authorization: `Bearer ${token}` };
    const reply = await this.unmorph.fetch(`/translations/import?${parameters}`, { method: 'POST', headers, body });
    return { status: reply.status, ...JSON.parse(await reply.text()) };
  }
}

export const cardId = uuidOf;

/** A team on the enclosing suite's server, with these cards. Use it inside tests. */
export function useTeam(server: () => Unmorph, rulingsByCard: Record<string, string[]>, cardFields = {}) {
  const team = new Team();
  beforeAll(async () => {
    await (await team.join(server())).publish(rulingsByCard, cardFields);
  });
  return team;
}
