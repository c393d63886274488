import assert from 'node:assert/strict';

const FIRST_RULING = `query($name: String!) { card(name: $name) { rulings {
  id english passage { id translation(locale: "de") { version } } } } }`;
const SAVE =
  'mutation($input: SaveTranslationInput!) { saveTranslation(input: $input) { ... on Translation { version } } }';
const REVIEW = 'mutation($input: ReviewTranslationInput!) { reviewTranslation(input: $input) { __typename } }';

/** A reviewer who translates through one server. */
export class Editor {
  constructor(server, token) {
    Object.assign(this, { server, token });
  }

  static async join(lab, env, server) {
    const { result } = await lab.command(env, 'token', 'create', '--name', 'bench', '--role', 'admin');
    return new Editor(server, result.token);
  }

  /** Saves and approves a German text for the card's first ruling. */
  async translate(name) {
    const ask = (query, variables) => this.server.query(query, variables, this.token);
    const [{ id, english, passage }] = (await ask(FIRST_RULING, { name })).card.rulings;
    const baseVersion = passage.translation?.version ?? 0;
    const target = { passageId: passage.id, locale: 'de' };
    const text = `Fassung ${baseVersion + 1}: ${english}`;
    const { version } = (await ask(SAVE, { input: { ...target, text, baseVersion } })).saveTranslation;
    const askedAt = performance.now();
    const { reviewTranslation } = await ask(REVIEW, { input: { ...target, version, approve: true } });
    assert.equal(reviewTranslation.__typename, 'Translation');
    return { id, text, askedAt };
  }
}
