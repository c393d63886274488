// The model-labelled cases in test/fixtures/cases.
import { readFileSync } from 'node:fs';
import { expect } from '@jest/globals';
import { projectPath, type Unmorph } from './unmorph.js';

/** Those marked `starter` need the starter data alone. */
export const casesOf = (name: string): any[] =>
  JSON.parse(readFileSync(projectPath(`test/fixtures/cases/${name}.json`), 'utf8')).cases;

const FIND = `query ($name: String!, $locale: Locale) {
  findCard(name: $name, locale: $locale) { status card { name layout } candidates { name } } }`;

export async function expectNameCase(unmorph: Unmorph, { name, locale, card, layout, among }) {
  const { findCard } = await unmorph.query(FIND, { name, locale });
  expect({ name, ...findCard }).toMatchObject({
    name,
    status: card ? 'FOUND' : among ? 'AMBIGUOUS' : 'NOT_FOUND',
    card: card ? { name: card, ...(layout && { layout }) } : null,
    candidates: expect.arrayContaining((among ?? []).map((each) => ({ name: each }))),
  });
}
