/** How much each part of a text's score counts. A text with all of a question's words scores about 1 for them. */
export const WEIGHTS = {
  // The question's words
  /** Beside a word as it was typed: its meaning in rules language, and a mere synonym. */
  meaning: 0.8,
  synonym: 0.7,
  /** "Stop" and "save" say less of where the answer is than "token" does. */
  everydayWord: 0.7,
  /** Most rulings of a card have the words of its text. */
  cardsOwnWord: 0.6,
  /** Two words side by side. */
  pair: 0.2,
  /** All of a foreign question's own words, in a translation. */
  translated: 0.5,
  /** The most that rarity counts, as a natural logarithm. */
  rarestWord: 6,
  /** Keeps one or two common words from being all of a question. */
  padding: 2,
  /** A named card is a part of the question too. */
  namePadding: 1,
  /** BM25's two constants, set low: a ruling is short, and says a thing once. */
  saturation: 0.4,
  length: 0.7,

  // A named card
  ownRuling: 0.5,
  /** More for one that few cards share. */
  particularRuling: 0.15,
  /** Words that set one of its rulings apart from its others, however common they are elsewhere. */
  distinguishingWords: 0.4,
  /** For each doubling of its length, since a long ruling has many words by chance. */
  longRuling: 0.05,
  mentionsCard: 0.3,
  mentionsOtherCard: 0.4,
  /** A ruling of one card that speaks of what the other is. */
  otherCardsTraits: 0.4,
  cardKeyword: 0.2,
  /** What the words of a text lose, if it has nothing to do with the card. */
  unrelated: 0.5,

  // Cues
  cue: 0.15,
  /** For the share of the question that it accounts for. */
  cueCoverage: 0.6,
  /** For the rule that defines a term of the glossary, if the term is all of the question. */
  definition: 0.5,
  cuePart: 0.05,
  cueFromCard: 0.15,
  /** The share of a cue's score that goes to a ruling in the very words of its text. */
  echo: 0.6,

  // Any text
  /** A text that has cues is one that players often need. */
  oftenAsked: 0.1,
  generality: 0.25,
  otherSubject: 0.3,
  /** What a text loses for each earlier answer from the same card, or from the rules. */
  sameSource: 0.05,
  /** And for being like an earlier answer. */
  likeness: 0.2,
};
