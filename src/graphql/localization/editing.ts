import type { GraphQLResolveInfo } from 'graphql';
import type { Role } from '../../access/roles.js';
import { badInput } from '../../errors.js';
import type { Resolvers } from '../../generated/graphql.js';
import { addComment } from '../../localization/editing/comments.js';
import type { Edit } from '../../localization/editing/edit.js';
import type { Outcome } from '../../localization/editing/outcomes.js';
import { reviewTranslation, unpublishTranslation, useSharedWording } from '../../localization/editing/review.js';
import { revertTranslation, saveTranslation } from '../../localization/editing/save.js';
import type { Context } from '../context.js';
import { editAs } from './caller.js';

const MAX_REVIEWS = 500;

/** The resolver of a mutation that is one edit in its input's locale. */
export function editResolver<Input extends { locale: string }, Result>(
  role: Role | ((input: Input) => Role),
  work: (edit: Edit, input: Input) => Promise<Result>,
): (parent: unknown, args: { input: Input }, context: Context, info: GraphQLResolveInfo) => Promise<Result> {
  return (_, { input }, context, info) => {
    const locale = context.passLocaleDown(input.locale, info);
    return editAs(context, typeof role === 'function' ? role(input) : role, [locale], (edit) => work(edit, input));
  };
}

const roleToSave = ({ approve }: { locale: string; approve?: boolean | null }): Role =>
  approve ? 'REVIEWER' : 'TRANSLATOR';

export const editingResolvers: Resolvers = {
  Mutation: {
    saveTranslation: editResolver(roleToSave, saveTranslation),
    revertTranslation: editResolver(roleToSave, revertTranslation),
    reviewTranslation: editResolver('REVIEWER', reviewTranslation),
    unpublishTranslation: editResolver('REVIEWER', unpublishTranslation),
    useSharedWording: editResolver('REVIEWER', useSharedWording),
    addComment: editResolver('TRANSLATOR', addComment),
    reviewTranslations(_, { inputs }, context) {
      if (inputs.length > MAX_REVIEWS)
        throw badInput(`inputs has ${inputs.length} entries, and may have ${MAX_REVIEWS}.`);
      const locales = inputs.map(({ locale }) => locale);
      return editAs(context, 'REVIEWER', locales, async (edit) => {
        const outcomes: Outcome[] = [];
        for (const input of inputs) outcomes.push(await reviewTranslation(edit, input));
        return outcomes;
      });
    },
  },
  TranslationResult: { __resolveType: ({ kind }) => kind },
};
