// Scores `ask` on the model-labelled questions of test/fixtures/cases, for the tests and the benchmark.
import { readFileSync } from 'node:fs';

export const ASK = `query ($question: String!, $locale: Locale) {
  ask(question: $question, locale: $locale, first: 3) { answers { ruling { english } rule { number } } } }`;

const casesIn = (name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/cases/${name}.json`, import.meta.url), 'utf8')).cases.filter(
    ({ unanswerable }) => !unanswerable,
  );

export const questionSets = () => ({
  given: casesIn('questions'),
  tuning: casesIn('more-questions'),
  heldOut: casesIn('held-out-questions'),
});

const plain = (text) =>
  text.replace(/[’‘]/g, "'").replace(/[“”]/g, '"').replace(/[—–−]/g, '-').replace(/\s+/g, ' ').trim();

/** From 0; -1 where no answer is right. A case has rules' numbers, and patterns for rulings. */
export const placeOfAnswer = ({ rules, rulings }, answers) =>
  answers.findIndex(({ rule, ruling }) =>
    rule
      ? rules.includes(rule.number)
      : rulings.some((pattern) => new RegExp(pattern, 'i').test(plain(ruling.english ?? ''))),
  );
