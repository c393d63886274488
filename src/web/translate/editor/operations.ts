import { graphql, withFragments } from '../../api/operation.js';

const EditedTranslation = graphql(`
  fragment EditedTranslation on Translation {
    text state version author savedAt
    card { name }
    published { version text }
    source { kind title }
    warnings { code }
    sourceChange { difference { kind text } }
    history {
      text version author state savedAt origin retired
      difference { kind text }
      reviews { decision reviewer note createdAt }
    }
  }
`);

export const EditedPassage = withFragments(
  graphql(`
    query EditedPassage($passageId: ID!, $cardId: ID, $locale: Locale!) {
      passage(id: $passageId) {
        id english cardCount kind place importedText(locale: $locale)
        cards(first: 300) { id name localName: name(locale: $locale) }
        translation(locale: $locale, cardId: $cardId) { ...EditedTranslation }
        ownWordings(locale: $locale) { text state card { id name } }
        comments(locale: $locale) { id author text createdAt }
        glossaryHits(locale: $locale) { start end term { english preferred discouraged note } }
      }
      translationEngine
    }
  `),
  EditedTranslation,
);

export const Suggestions = graphql(`
  query Suggestions($passageId: ID!, $locale: Locale!) {
    passage(id: $passageId) { suggestions(locale: $locale, first: 3) { text score nameSwapped difference { kind text } } }
  }
`);

export const CheckTranslation = graphql(`
  query CheckTranslation($passageId: ID!, $locale: Locale!, $text: String!) {
    checkTranslation(passageId: $passageId, locale: $locale, text: $text) { code message blocking }
  }
`);

const Outcome = graphql(`
  fragment Outcome on TranslationResult {
    __typename
    ... on Translation { ...EditedTranslation }
    ... on EditConflict { current { ...EditedTranslation } }
    ... on SourceChanged { passage { id } }
    ... on FailedChecks { findings { code message blocking } }
  }
`);

export const SaveTranslation = withFragments(
  graphql(`
    mutation SaveTranslation($input: SaveTranslationInput!) { outcome: saveTranslation(input: $input) { ...Outcome } }
  `),
  Outcome,
  EditedTranslation,
);

export const ReviewTranslation = withFragments(
  graphql(`
    mutation ReviewTranslation($input: ReviewTranslationInput!) {
      outcome: reviewTranslation(input: $input) { ...Outcome }
    }
  `),
  Outcome,
  EditedTranslation,
);

export const UnpublishTranslation = withFragments(
  graphql(`
    mutation UnpublishTranslation($input: UnpublishTranslationInput!) {
      outcome: unpublishTranslation(input: $input) { ...Outcome }
    }
  `),
  Outcome,
  EditedTranslation,
);

export const UseSharedWording = withFragments(
  graphql(`
    mutation UseSharedWording($input: UseSharedWordingInput!) { outcome: useSharedWording(input: $input) { ...Outcome } }
  `),
  Outcome,
  EditedTranslation,
);

export const DraftTranslation = withFragments(
  graphql(`
    mutation DraftTranslation($input: DraftTranslationInput!) { outcome: draftTranslation(input: $input) { ...Outcome } }
  `),
  Outcome,
  EditedTranslation,
);

export const AddComment = graphql(`mutation AddComment($input: AddCommentInput!) { addComment(input: $input) { id } }`);
