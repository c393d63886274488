import type { Resolvers } from '../../generated/graphql.js';
import { draftOne } from '../../localization/drafts/draft-one.js';
import { engineName } from '../../localization/drafts/drafter.js';
import { fillFromMemory, planDrafts } from '../../localization/drafts/pretranslate.js';
import { withMachineDrafts } from '../../localization/drafts/served.js';
import { targetLocale } from '../../localization/target-locale.js';
import { callerOf, requireRole, requireToken } from './caller.js';

export const draftResolvers: Resolvers = {
  Query: {
    async translationEngine(_, _args, context) {
      await requireToken(context);
      const { engine, model } = context.uncachedServices().drafting ?? {};
      return engine ? engineName(engine, model) : null;
    },
  },
  Coverage: {
    async machineDrafts({ countIn, translatedPassages, translatedRulings }, _args, context) {
      const { database, drafting } = context.uncachedServices();
      if (!drafting?.servesDrafts && !(await callerOf(context))) return null;
      const all = countIn(await withMachineDrafts(database, context.catalog));
      return {
        passages: all.translatedPassages - translatedPassages,
        rulings: all.translatedRulings - translatedRulings,
      };
    },
  },
  Mutation: {
    async draftTranslation(_, { input }, context, info) {
      await requireRole(context, 'TRANSLATOR', context.passLocaleDown(input.locale, info));
      const services = context.uncachedServices();
      return draftOne(services, services.drafting, input);
    },
    async fillFromMemory(_, { input }, context) {
      await requireRole(context, 'REVIEWER', input.locale);
      const services = context.uncachedServices();
      const scope = { locale: targetLocale(input.locale), kind: input.kind, memoryOnly: true };
      return { drafted: await fillFromMemory(services, await planDrafts(services, context.catalog, scope)) };
    },
  },
};
