import { graphql } from '../../api/operation.js';

export const QueueCounts = graphql(`
  query QueueCounts($locale: Locale!, $filter: QueueFilter!) {
    translationQueue(locale: $locale, filter: $filter, first: 1) { totalCount counts { status count } }
  }
`);

export const QueueItems = graphql(`
  query QueueItems($locale: Locale!, $filter: QueueFilter!, $order: QueueOrder!, $after: String) {
    translationQueue(locale: $locale, filter: $filter, order: $order, first: 50, after: $after) {
      pageInfo { hasNextPage endCursor }
      nodes {
        id statuses
        passage { id english cardCount place }
        card { id name }
        translation { text version source { kind } }
        paragraph { id text card { id name } }
      }
    }
  }
`);

export const ReviewMany = graphql(`
  mutation ReviewMany($inputs: [ReviewTranslationInput!]!) { reviewTranslations(inputs: $inputs) { __typename } }
`);
