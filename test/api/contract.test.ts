import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { graphqlBreaks } from '../promises/graphql-breaks.js';
import { projectPath } from '../support/unmorph.js';

const read = (path: string) => readFileSync(projectPath(path), 'utf8');

test('schema.graphql offers all that the contract asks for', () => {
  expect(graphqlBreaks(read('test/fixtures/contract.graphql'), read('schema.graphql'))).toEqual([]);
});
