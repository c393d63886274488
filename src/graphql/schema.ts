import { readFileSync } from 'node:fs';
import { type IExecutableSchemaDefinition, makeExecutableSchema } from '@graphql-tools/schema';
import type { GraphQLSchema } from 'graphql';
import { packageFile } from '../runtime/package-files.js';
import { cardResolvers } from './cards.js';
import { deckResolvers } from './decks.js';
import { judgeResolvers } from './judge/index.js';
import { meterResolvers } from './limits/meter.js';
import { localizationResolvers } from './localization/index.js';
import { askResolvers } from './rulebook/ask.js';
import { ruleResolvers } from './rulebook/rules.js';
import { rulingResolvers } from './rulings.js';
import { scalarResolvers } from './scalars.js';
import { cardSearchResolvers } from './scryfall/card-search.js';
import { printingFactResolvers } from './scryfall/printing-facts.js';
import { printingResolvers } from './scryfall/printings.js';
import { searchResolvers } from './scryfall/search.js';

const RESOLVERS = [
  scalarResolvers,
  cardResolvers,
  rulingResolvers,
  ruleResolvers,
  askResolvers,
  searchResolvers,
  cardSearchResolvers,
  deckResolvers,
  printingResolvers,
  printingFactResolvers,
  ...judgeResolvers,
  ...localizationResolvers,
];

export function createSchema(): GraphQLSchema {
  const schema = makeExecutableSchema({
    typeDefs: readFileSync(packageFile('schema.graphql'), 'utf8'),
    resolvers: RESOLVERS as IExecutableSchemaDefinition['resolvers'],
  });
  meterResolvers(schema);
  return schema;
}
