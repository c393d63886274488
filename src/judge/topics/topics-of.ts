// A passage's topics come from its text, so that a new set's rulings have them at once.

import type { Passage } from '../../catalog/rulings.js';
import { isTopic, TOPICS, type Topic } from '../../rules/index.js';
import { derived } from '../../runtime/remember.js';
import { primaryLanguage } from '../../text/locale.js';
import { en } from './en.js';
import { ru } from './ru.js';
import type { Vocabulary } from './vocabulary.js';

/** A paragraph in any other language gets its topics once it is linked to an English ruling. */
const VOCABULARIES = new Map(Object.entries({ en, ru }));
const NONE: readonly Topic[] = [];

const hasAll = (signs: readonly RegExp[] | undefined, text: string): boolean =>
  signs?.every((sign) => sign.test(text)) ?? false;

function read(text: string, { faceDownPlay, otherSenses, mechanic, signs, signsAnywhere }: Vocabulary): Topic[] {
  const isAboutPlay = faceDownPlay.test(text) && (mechanic.test(text) || !otherSenses.test(text));
  const candidates = isAboutPlay ? TOPICS : (Object.keys(signsAnywhere) as Topic[]);
  return candidates.filter(
    (topic) => (isAboutPlay && hasAll(signs[topic], text)) || hasAll(signsAnywhere[topic], text),
  );
}

export function topicsOfText(text: string, language: string): readonly Topic[] {
  const vocabulary = VOCABULARIES.get(primaryLanguage(language));
  const topics =
    vocabulary &&
    read(
      text
        .toLowerCase()
        .replaceAll('’', "'")
        .replace(/[-‑\u00a0]/g, ' '),
      vocabulary,
    );
  return topics?.length ? topics : NONE;
}

export const topicsOf = derived(({ text, language }: Passage) => topicsOfText(text, language));

/** Undefined unless `id` is a topic's. */
export function topicTest(id: string | null | undefined): ((passage: Passage) => boolean) | undefined {
  return id && isTopic(id) ? (passage) => topicsOf(passage).includes(id) : undefined;
}
