// Prints the rulings of a decklist, each text once with the cards that carry it. Exits with 1 if a line names no card.
//
//   node examples/deck-rulings.mjs deck.txt ru
import { readFile } from 'node:fs/promises';

const UNMORPH = process.env.UNMORPH_URL ?? 'http://localhost:4000';

function fail(message) {
  console.error(message);
  process.exit(2);
}

const [file, lang = 'en'] = process.argv.slice(2);
if (!file) fail('Usage: node deck-rulings.mjs FILE [LANGUAGE]');

// The file goes as it is: the server tells its format and its encoding.
const body = await readFile(file).catch((error) => fail(error.message));
const reply = await fetch(`${UNMORPH}/decks/rulings?${new URLSearchParams({ lang, group: 'passage' })}`, {
  method: 'POST',
  body,
}).catch(() => fail(`No server answers at ${UNMORPH}. Start one, or set UNMORPH_URL.`));
const deck = await reply.json();
if (!reply.ok) fail(deck.details);

const namesOf = (cards) => cards.map((card) => card.printed_name ?? card.name).join('; ');

for (const { cards, published_at, comment } of deck.passages)
  console.log(`${namesOf(cards)} (${published_at})\n${comment}\n`);
for (const { line, message, candidates } of deck.problems)
  console.error(`Line ${line}: ${message}${candidates.length > 0 ? ` Did you mean ${namesOf(candidates)}?` : ''}`);
process.exitCode = deck.problems.length > 0 ? 1 : 0;
