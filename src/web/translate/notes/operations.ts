import { graphql, withFragments } from '../../api/operation.js';

const NoteParagraphFields = graphql(`
  fragment NoteParagraphFields on NoteParagraph { id text importedText correctedBy heading }
`);

export const NoteDocuments = graphql(`
  query NoteDocuments($locale: Locale!) {
    releaseNotes(locale: $locale) { id title date file setCode state author linked held unmatched }
  }
`);

export const UnsettledNotes = withFragments(
  graphql(`
  query UnsettledNotes($locale: Locale!, $setCode: String, $skip: Int!) {
    unsettledNotes(locale: $locale, setCode: $setCode, first: 20, skip: $skip) {
      totalCount
      nodes {
        state
        passage { id english cardCount cards(first: 1) { name } }
        paragraph { ...NoteParagraphFields document { title date } }
      }
    }
  }
`),
  NoteParagraphFields,
);

export const NoteParagraphs = withFragments(
  graphql(`
  query NoteParagraphs($locale: Locale!, $id: ID!, $text: String, $first: Int!, $skip: Int!) {
    releaseNotes(locale: $locale, id: $id) {
      paragraphs(text: $text, first: $first, skip: $skip) {
        ...NoteParagraphFields
        links { state decidedBy passage { id english cardCount } }
      }
    }
  }
`),
  NoteParagraphFields,
);

export const DecideNoteLinks = graphql(`
  mutation DecideNoteLinks($input: DecideNoteLinksInput!) { decideNoteLinks(input: $input) { id } }
`);

export const CorrectNoteParagraph = graphql(`
  mutation CorrectNoteParagraph($input: CorrectNoteParagraphInput!) { correctNoteParagraph(input: $input) { id } }
`);

export const ReviewReleaseNotes = graphql(`
  mutation ReviewReleaseNotes($input: ReviewReleaseNotesInput!) { reviewReleaseNotes(input: $input) { id } }
`);

export const RemoveReleaseNotes = graphql(`
  mutation RemoveReleaseNotes($input: RemoveReleaseNotesInput!) { removeReleaseNotes(input: $input) { id } }
`);
