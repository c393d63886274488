// Answers every [[name]] in a chat message with the card's rulings. This one chats on standard input and output:
// for Discord, call `answer` from your message handler and send each text that it returns.
//
//   echo 'Как работает [[световая форма]]?' | node examples/chat-bot.mjs ru
import { createInterface } from 'node:readline';

const UNMORPH = process.env.UNMORPH_URL ?? 'http://localhost:4000';
const DISCORD_MESSAGE_LENGTH = 2000;
const RULINGS_PER_CARD = 3;

/** The messages to send: none where no card is mentioned. */
async function answer(message, lang) {
  if (!message.includes('[[')) return [];
  const options = { lang, format: 'markdown', split: DISCORD_MESSAGE_LENGTH, first: RULINGS_PER_CARD };
  const reply = await fetch(`${UNMORPH}/mentions?${new URLSearchParams(options)}`, { method: 'POST', body: message });
  const body = await reply.json();
  return reply.ok ? body.data : [body.details];
}

const [lang = 'en'] = process.argv.slice(2);
for await (const message of createInterface({ input: process.stdin }))
  for (const text of await answer(message, lang)) console.log(`${text}\n`);
