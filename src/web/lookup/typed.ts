// What a text in the search box looks like. The server reads it; this only chooses whom to ask.
import { wordsOf } from '../../text/words.js';
import { withParameters } from '../ui/hooks.js';

export const MAX_TYPED_LENGTH = 1000;
const QUESTION_WORDS = 5;

export const searchPath = (text: string, lang?: string): string => withParameters('/search', { q: text, lang });

export const isRuleNumber = (text: string): boolean => /^(?:cr|rule|§)? ?\d{3}(?:[.,]\d+ ?[a-z]{0,2})?\.?$/i.test(text);

/** A name has a space after its colon: "Circle of Protection: Red". */
export const isCardSearch = (text: string): boolean => /(?:^|[\s(-])(?:[a-z]+(?:[:=<>]|!=)\S|!["\w])/i.test(text);

export const isQuestion = (text: string): boolean => /[?？]/.test(text) || wordsOf(text).length >= QUESTION_WORDS;

/** As one phrase of a search. */
export const quoted = (text: string): string => `"${text.replaceAll('"', ' ')}"`;
