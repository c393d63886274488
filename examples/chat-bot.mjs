// A rules bot. This one chats on standard input and output: for Discord, call `answer` from your message handler and
// send each text that it returns.
//
//   [[световая форма]] [[702.37e]] [[ward]]   a card with its rulings, a rule, a term
//   !rule 708.2   !define megamorph   !search morph special action   !ask can I respond to unmorphing?
//
//   echo 'Как работает [[световая форма]]?' | node examples/chat-bot.mjs ru
import { createInterface } from 'node:readline';

const UNMORPH = process.env.UNMORPH_URL ?? 'http://localhost:4000';
const DISCORD_MESSAGE_LENGTH = 2000;
const TEXTS_TO_SHOW = 3;

/** Each gives a path, its parameters, and any text to post. */
const COMMANDS = new Map([
  // "CR" keeps a typed ".." from being a step in the path.
  ['rule', (number) => [`/rules/${encodeURIComponent(`CR ${number}`)}`, {}]],
  ['define', (term) => ['/define', { term }]],
  ['search', (q) => ['/rulings/search', { q, distinct: true, first: TEXTS_TO_SHOW }]],
  ['ask', (question) => ['/ask', { first: TEXTS_TO_SHOW }, question]],
]);

function requestFor(message) {
  const [, command, text] = /^!(\w+)\s+(.+)/s.exec(message) ?? [];
  if (COMMANDS.has(command)) return COMMANDS.get(command)(text);
  if (message.includes('[[')) return ['/mentions', { include: 'card,rules', first: TEXTS_TO_SHOW }, message];
}

/** The messages to send: none for ordinary chat. */
async function answer(message, lang) {
  const [path, parameters, body] = requestFor(message) ?? [];
  if (!path) return [];
  const query = new URLSearchParams({ ...parameters, lang, format: 'markdown', split: DISCORD_MESSAGE_LENGTH });
  const reply = await fetch(`${UNMORPH}${path}?${query}`, { method: body ? 'POST' : 'GET', body });
  const { data, details } = await reply.json();
  // An error may quote what was typed, which must ping nobody.
  return reply.ok ? data : [details.replaceAll('@', '@\u200b')];
}

const [lang = 'en'] = process.argv.slice(2);
for await (const message of createInterface({ input: process.stdin }))
  for (const text of await answer(message, lang)) console.log(`${text}\n`);
