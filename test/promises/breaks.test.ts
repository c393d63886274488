// The checks behind the API's promise would notice a break.
import { expect, test } from '@jest/globals';
import { graphqlBreaks } from './graphql-breaks.js';
import { openApiBreaks } from './openapi-breaks.js';

const SCHEMA = 'type Query { cards(first: Int = 20): [Card!]! } type Card { name: String! power: String }';

test.each([
  ['power: String', 'power: String! toughness: String', []],
  ['first: Int = 20', 'first: Int = 20, after: String', []],
  [' power: String', '', ['Card.power was removed.']],
  ['name: String!', 'name: String', ['Card.name changed type from String! to String.']],
  ['= 20', '= 10', [expect.stringContaining('has changed defaultValue from 20 to 10')]],
  ['= 20', '= 20, set: String!', [expect.stringContaining('A required arg set')]],
])('GraphQL: "%s" becomes "%s"', (old, now, breaks) => {
  expect(graphqlBreaks(SCHEMA, SCHEMA.replace(old, now))).toEqual(breaks);
});

const CARD = '{ "$ref": "#/components/schemas/Card" }';
const DOCUMENT = `{
  "paths": { "/cards/{id}": { "post": {
    "parameters": [
      { "in": "path", "name": "id", "required": true, "schema": { "type": "string" } },
      { "in": "query", "name": "format", "schema": { "type": "string", "enum": ["json", "text"], "default": "json" } }
    ],
    "requestBody": { "content": { "text/plain": { "schema": { "type": "string", "maxLength": 100 } } } },
    "responses": { "200": { "content": { "application/json": { "schema": ${CARD} } } } }
  } } },
  "components": { "schemas": { "Card": { "type": "object", "required": ["name"], "properties": {
    "name": { "type": "string" },
    "cmc": { "anyOf": [{ "type": "number" }, { "type": "null" }] },
    "faces": { "type": "array", "items": ${CARD} },
    "colors": { "type": "array", "items": { "enum": ["W", "U"] } }
  } } } }
}`;

test.each([
  [/\bid\b/g, 'cardId', undefined],
  ['"text"]', '"text", "csv"]', undefined],
  ['100', '200', undefined],
  ['"cmc":', '"set": { "type": "string" }, "cmc":', undefined],
  [', { "type": "null" }', '', undefined],
  ['"post"', '"put"', ' is gone'],
  ['"200"', '"201"', ': 200 is gone'],
  ['"name": "format"', '"name": "as"', ': parameters.query format is gone'],
  ['"format",', '"format", "required": true,', ': parameters.query format is now required'],
  [', "text"]', ']', ': parameters.query format changed its values'],
  ['"default": "json"', '"default": "text"', ': parameters.query format changed its default'],
  ['100', '99', ': body changed its maxLength'],
  ['text/plain', 'text/csv', ': body as text/plain is gone'],
  ['"cmc"', '"manaValue"', ': 200.cmc is gone'],
  ['["name"]', '[]', ': 200.name is now optional'],
  ['"name": { "type": "string" }', '"name": { "type": ["string", "null"] }', ': 200.name changed its type'],
  ['"U"]', '"U", "C"]', ': 200.colors[] changed its values'],
])('OpenAPI: %s becomes %s', (old, now, found) => {
  const changed = DOCUMENT.replace(old, now);
  expect(changed).not.toBe(DOCUMENT);
  expect(openApiBreaks(JSON.parse(DOCUMENT), JSON.parse(changed))).toEqual(found ? [`POST /cards/{}${found}`] : []);
});
