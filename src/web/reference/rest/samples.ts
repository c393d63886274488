// What a route's form starts with. Each works on the starter data alone.
import type { Call } from '../exchange.js';

export interface Sample {
  parameters?: Record<string, string>;
  body?: Call['body'];
}

const OCULUS = 'b1a0e129-27f0-4a09-b00d-497e18777306';

const jsonBody = (value: object): Call['body'] => ({ type: 'application/json', text: JSON.stringify(value, null, 2) });

export const SAMPLES: Record<string, Sample> = {
  'GET /rulings': { parameters: { card: 'abhorent oculus', lang: 'ru', first: '2' } },
  'GET /mentions': { parameters: { message: 'Can I unmorph [[efreet weap]] now?', format: 'text', first: '2' } },
  'POST /mentions': { parameters: { first: '2' }, body: jsonBody({ message: 'How does [[lightform]] work?' }) },
  'GET /rulings/search': { parameters: { q: 'lightform graveyard', distinct: 'true' } },
  'GET /ask': { parameters: { question: 'can I peek at what lightform manifested?' } },
  'POST /ask': { body: jsonBody({ question: 'can I respond to unmorphing?' }) },
  'POST /decks/rulings': {
    parameters: { first: '1' },
    body: { type: 'text/plain', text: '4 Lightform\n2 Efreet Weaponmaster' },
  },
  'POST /decks/legality': { parameters: { format: 'modern' }, body: { type: 'text/plain', text: '5 Lightform' } },
  'POST /decks/tokens': { body: { type: 'text/plain', text: '4 Lightform' } },
  'GET /cards/named': { parameters: { fuzzy: 'fugitive codebraker' } },
  'GET /cards/autocomplete': { parameters: { q: 'light' } },
  'GET /cards/{id}': { parameters: { id: OCULUS } },
  'GET /cards/{id}/rulings': { parameters: { id: OCULUS, lang: 'ru' } },
  'POST /cards/collection': { body: jsonBody({ identifiers: [{ name: 'Lightform' }] }) },
  'GET /cards/search': { parameters: { q: 'o:"manifest dread" t:eye' } },
  'GET /turn-up': { parameters: { card: 'efreet weaponmaster', as: 'manifest' } },
  'POST /actions/resolve': {
    body: jsonBody({
      table: { objects: [{ id: 'spy', card: 'Fugitive Codebreaker', faceDown: 'DISGUISE' }] },
      action: { turnFaceUp: { object: 'spy' } },
    }),
  },
  'GET /catalog/{name}': { parameters: { name: 'creature-types' } },
  'GET /symbology/parse-mana': { parameters: { cost: '2WW' } },
  'GET /bulk-data/{id}': { parameters: { id: 'rulings' } },
  'GET /changes': { parameters: { limit: '3' } },
  'GET /glossary/export': { parameters: { locale: 'ru', format: 'csv' } },
  'GET /translations/export': { parameters: { locale: 'ru', format: 'po', card: 'Lightform' } },
  'POST /translations/import': {
    parameters: { locale: 'ru', dryRun: 'true' },
    body: {
      type: 'text/plain',
      text: 'Световая форма\n\n24/11/2014\nПроявленную карту можно посмотреть в любой момент.\n',
    },
  },
  'GET /graphql': { parameters: { query: '{ stats { cards rulings } }' } },
  'POST /graphql': { body: jsonBody({ query: '{ stats { cards rulings } }' }) },
};
