import { publishNotes } from '../../documents/notes/publish.js';
import type { ReplaceTermInput, Resolvers, UndoReplacementInput } from '../../generated/graphql.js';
import { planReplacement } from '../../localization/replacing/plan.js';
import { replaceTerm, undoReplacement } from '../../localization/replacing/replace.js';
import { targetLocale } from '../../localization/target-locale.js';
import { readReplacements } from '../../store/replacements.js';
import { wordDifference } from '../../text/difference.js';
import { storedLocale } from '../../text/locale.js';
import { checkedFirst } from './arguments.js';
import { readAs } from './caller.js';
import { editResolver } from './editing.js';

const MAX_LISTED = 200;

export const replacingResolvers: Resolvers = {
  Query: {
    async replacementPreview(_, { input, first, offset }, context) {
      checkedFirst(first, MAX_LISTED);
      const { changes, fingerprint } = await readAs(context, (tx) =>
        planReplacement(tx, context.catalog, targetLocale(input.locale), input),
      );
      const [refused, made] = [changes.filter(({ refusal }) => refusal), changes.filter(({ refusal }) => !refusal)];
      return {
        fingerprint,
        totalCount: made.length,
        publishedCount: made.filter(({ isPublished }) => isPublished).length,
        refusedCount: refused.length,
        changes: [...refused, ...made].slice(Math.max(offset, 0)).slice(0, first),
      };
    },
    replacements: (_, { locale, first }, context) =>
      readAs(context, (tx) => readReplacements(tx, storedLocale(locale), checkedFirst(first, MAX_LISTED))),
  },
  Mutation: {
    replaceTerm: editResolver('REVIEWER', (edit, input: ReplaceTermInput) => replaceTerm(edit, input, publishNotes)),
    undoReplacement: editResolver('REVIEWER', (edit, input: UndoReplacementInput) =>
      undoReplacement(edit, input, publishNotes),
    ),
  },
  TextChange: {
    card: ({ cardId }, _args, { catalog }) => catalog.card(cardId) ?? null,
    difference: ({ before, after }) => wordDifference(before, after, String),
  },
};
