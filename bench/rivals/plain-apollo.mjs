// The stack as its own docs set it up: Apollo's standalone server, Prisma, and DataLoaders made for each request.
import { ApolloServer } from '@apollo/server';
import { startStandaloneServer } from '@apollo/server/standalone';
import { PrismaPg } from '@prisma/adapter-pg';
import DataLoader from 'dataloader';
import { PrismaClient } from '../../dist/generated/prisma/client.js';

const prisma = new PrismaClient({ adapter: new PrismaPg({ connectionString: process.env.DATABASE_URL }) });

const typeDefs = `
  type Query { card(name: String): Card, deck(list: String!): Deck! }
  type Deck { entries: [DeckEntry!]! }
  type DeckEntry { count: Int!, card: Card! }
  type Card { id: ID!, name: String!, manaCost: String, typeLine: String!, oracleText: String, rulings: [Ruling!]! }
  type Ruling { id: ID!, date: String!, text: String! }`;

async function cardsNamed(names) {
  const select = { id: true, name: true, faces: true };
  const cards = await prisma.card.findMany({ where: { name: { in: [...names] } }, select });
  const byName = new Map(cards.map((card) => [card.name, card]));
  return names.map((name) => byName.get(name));
}

async function rulingsOf(cardIds) {
  const rulings = await prisma.ruling.findMany({
    where: { cardId: { in: [...cardIds] }, withdrawn: false },
    select: { id: true, cardId: true, date: true, wording: true },
    orderBy: [{ date: 'desc' }, { position: 'asc' }, { id: 'asc' }],
  });
  const byCard = new Map(cardIds.map((id) => [id, []]));
  for (const ruling of rulings) byCard.get(ruling.cardId).push(ruling);
  return [...byCard.values()];
}

function readLine(line) {
  const [, count, name] = /^(\d+) (.+)$/.exec(line);
  return { count: Number(count), name };
}

const resolvers = {
  Query: {
    card: (_, { name }, { cards }) => cards.load(name),
    deck: (_, { list }) => ({ entries: list.split('\n').map(readLine) }),
  },
  DeckEntry: { card: ({ name }, _, { cards }) => cards.load(name) },
  Card: {
    manaCost: ({ faces }) => faces[0].manaCost || null,
    typeLine: ({ faces }) => faces[0].typeLine,
    oracleText: ({ faces }) => faces[0].oracleText,
    rulings: ({ id }, _, { rulings }) => rulings.load(id),
  },
  Ruling: { date: ({ date }) => date.toISOString().slice(0, 10), text: ({ wording }) => wording },
};

const { url } = await startStandaloneServer(new ApolloServer({ typeDefs, resolvers }), {
  listen: { host: '127.0.0.1', port: 0 },
  context: async () => ({ cards: new DataLoader(cardsNamed), rulings: new DataLoader(rulingsOf) }),
});
console.log(`serving at ${new URL(url).origin}`);
