import { readFileSync } from 'node:fs';
import { type IExecutableSchemaDefinition, makeExecutableSchema } from '@graphql-tools/schema';
import type { GraphQLSchema } from 'graphql';
import { packageFile } from '../runtime/package-files.js';
import { cardResolvers } from './cards.js';
import { judgeResolvers } from './judge/index.js';
import { meterResolvers } from './limits/meter.js';
import { localizationResolvers } from './localization/index.js';
import { rulingResolvers } from './rulings.js';
import { scalarResolvers } from './scalars.js';
import { scryfallResolvers } from './scryfall/index.js';

export function createSchema(): GraphQLSchema {
  const resolvers = [
    scalarResolvers,
    cardResolvers,
    rulingResolvers,
    ...judgeResolvers,
    ...scryfallResolvers,
    ...localizationResolvers,
  ];
  const schema = makeExecutableSchema({
    typeDefs: readFileSync(packageFile('schema.graphql'), 'utf8'),
    resolvers: resolvers as IExecutableSchemaDefinition['resolvers'],
  });
  meterResolvers(schema);
  return schema;
}
