import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { graphqlBreaks } from '../promises/graphql-breaks.js';
import { describeWithData, sharedPath } from '../support/shared-data.js';
import { projectPath } from '../support/unmorph.js';

describeWithData('schema.graphql', () => {
  test('offers all that the contract asks for', () => {
    const [contract, ours] = [sharedPath('contract.graphql'), projectPath('schema.graphql')];
    expect(graphqlBreaks(readFileSync(contract, 'utf8'), readFileSync(ours, 'utf8'))).toEqual([]);
  });
});
