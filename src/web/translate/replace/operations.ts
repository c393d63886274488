import { graphql } from '../../api/operation.js';

export const ReplacementPreview = graphql(`
  query ReplacementPreview($input: ReplaceTermInput!, $offset: Int!) {
    replacementPreview(input: $input, first: 50, offset: $offset) {
      totalCount publishedCount refusedCount fingerprint
      changes { id isPublished refusal passage { english } card { name } difference { kind text } }
    }
  }
`);

export const Replacements = graphql(`
  query Replacements($locale: Locale!) { replacements(locale: $locale) { id find replace count author createdAt undoneBy } }
`);

export const ReplaceTerm = graphql(
  `mutation ReplaceTerm($input: ReplaceTermInput!) { replaceTerm(input: $input) { count } }`,
);

export const UndoReplacement = graphql(`
  mutation UndoReplacement($input: UndoReplacementInput!) { undoReplacement(input: $input) { kept } }
`);
