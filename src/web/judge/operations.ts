import { graphql, withFragments } from '../api/operation.js';
import type { ActionInput, JudgeMutation } from '../generated/graphql.js';
import { RulingFields } from '../ui/ruling.js';

// Asked twice: the whole table is what play goes on from, and the viewer's telling is what is shown.
export const Judge = withFragments(
  graphql(`
    mutation Judge($table: TableInput!, $action: ActionInput!, $answers: [[String!]!], $viewer: ID, $locale: Locale!) {
      whole: resolveAction(input: { table: $table, action: $action, answers: $answers, askAll: true, locale: $locale }) {
        table
        objects { id card { localName: name(locale: $locale) } }
      }
      seen: resolveAction(input: { table: $table, action: $action, answers: $answers, askAll: true, viewer: $viewer, locale: $locale }) {
        status reason answer cost additionalCost asks options assumptions table
        question { player least most }
        events { kind text }
        players { id life lost mana }
        rules { number summary rule { number } }
        rulings { ...RulingFields card { name localName: name(locale: $locale) } }
        objects {
          id zone owner controller faceDown tapped damage attachedTo
          name manaCost colors supertypes types subtypes power toughness abilities
          counters { kind count }
          card { id name localName: name(locale: $locale) }
        }
      }
    }
  `),
  RulingFields,
);

export const OfferedActions = graphql(`
  query OfferedActions($table: TableInput!, $object: ID!, $player: ID, $locale: Locale!) {
    availableActions(table: $table, object: $object, player: $player, locale: $locale) {
      kind method label cost additionalCost action
    }
  }
`);

export const WhyNot = graphql(`
  mutation WhyNot($table: TableInput!, $action: ActionInput!, $viewer: ID, $locale: Locale!) {
    resolveAction(input: { table: $table, action: $action, viewer: $viewer, locale: $locale }) { status reason topics }
  }
`);

export const StartingCounters = graphql(`
  query StartingCounters($id: ID!) { card(id: $id) { faces { loyalty defense } } }
`);

/** Changes nothing, and so gets the table described as it stands. */
export const NO_ACTION: ActionInput = { manifest: { count: 0 } };

export type Verdict = JudgeMutation['seen'];
export type Piece = Verdict['objects'][number];
