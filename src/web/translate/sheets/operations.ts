import { graphql } from '../../api/operation.js';

export const Sheets = graphql(`
  query Sheets($locale: Locale!) {
    sheets(locale: $locale) { title card { id name } paragraphs { ruling { id } } }
    sheetUploads(locale: $locale) { id author createdAt card { name } difference { kind text } }
  }
`);

export const SheetParagraphs = graphql(`
  query SheetParagraphs($cardId: ID!, $locale: Locale!) {
    sheet(cardId: $cardId, locale: $locale) {
      title
      card { id name }
      paragraphs { id date currentText hasOwnWording translated decidedBy ruling { id english passage { id } } warnings { code message blocking } }
    }
  }
`);

export const LinkCandidates = graphql(`
  query LinkCandidates($cardId: ID!, $locale: Locale!) {
    sheet(cardId: $cardId, locale: $locale) {
      paragraphs { id candidates(first: 40) { ruling { id date english } takenBy { id } } }
    }
  }
`);

export const LinkParagraph = graphql(`
  mutation LinkParagraph($input: LinkParagraphInput!) { linkParagraph(input: $input) { id } }
`);

export const UnlinkParagraph = graphql(`
  mutation UnlinkParagraph($input: UnlinkParagraphInput!) { unlinkParagraph(input: $input) { id } }
`);

export const ReviewSheetUpload = graphql(`
  mutation ReviewSheetUpload($input: ReviewSheetUploadInput!) {
    reviewSheetUpload(input: $input) { conflicts { line message } warnings { line message } }
  }
`);
