import { basesOf, type RuleCitation, type Topic } from './citations.js';
import { languageOf } from './messages/language.js';

export interface TopicDescription {
  id: Topic;
  /** The rule in one sentence. */
  summary: string;
  rules: RuleCitation[];
}

export function describeTopic(id: Topic, locale = 'en'): TopicDescription {
  const language = languageOf(locale);
  return { id, summary: language.summaryOf(id), rules: language.cite(basesOf(id)) };
}
