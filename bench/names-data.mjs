// The real cards with every name that the shared data gives them, and seeded typos in those names.
import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { readGzippedJsonLines } from '../test/support/json-lines.js';

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

const unzip = (path) => gunzipSync(readFileSync(path)).toString();

/** @param localeOfMtgjson from src/text/locale, which tests load as source and benchmarks as built. */
export function loadNamedCards(sharedFolder, localeOfMtgjson) {
  const cards = new Map();
  for (const row of readGzippedJsonLines(`${sharedFolder}/data/scryfall/oracle-cards.jsonl.gz`)) {
    const { oracle_id: id, name, layout, legalities, type_line: typeLine } = row;
    cards.set(id, { id, name, layout, legalities, typeLine, edhrecRank: null, gameChanger: false, names: [] });
  }
  const mtgjson = `${sharedFolder}/data/mtgjson`;
  for (const file of readdirSync(mtgjson, { recursive: true }).filter((name) => name.endsWith('.gz'))) {
    const { data } = JSON.parse(unzip(`${mtgjson}/${file}`));
    for (const record of [data.cards, data.commander, data.mainBoard].flatMap((list) => list ?? [])) {
      const card = cards.get(record.identifiers.scryfallOracleId);
      const names = card?.names;
      if (card) card.edhrecRank ??= record.edhrecRank;
      if (card) card.gameChanger ||= record.isGameChanger;
      for (const { name: text, language } of (names && record.foreignData) ?? []) {
        const locale = localeOfMtgjson(language);
        if (text && !names.some((name) => name.text === text && name.locale === locale)) {
          names.push({ text, locale, printed: true });
        }
      }
    }
  }
  const slug = (name) => name.toLowerCase().replaceAll(' ', '-');
  for (const file of readdirSync(`${sharedFolder}/sheets`)) {
    const [title] = readFileSync(`${sharedFolder}/sheets/${file}`, 'utf8').split('\n');
    const card = [...cards.values()].find(({ name }) => file === `${slug(name)}.ru.txt`);
    card.names.push({ text: title.trim(), locale: 'ru', printed: false });
  }
  return [...cards.values()];
}

/** A linear congruential generator: `random(n)` is a whole number below n. */
export function seededRandom(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

/** One character inserted, deleted, replaced or swapped with the next, anywhere in the name. */
export function mistype(name, random, alphabet = LETTERS) {
  for (;;) {
    const characters = [...name];
    const kind = random(4);
    const at = random(characters.length + (kind === 0 ? 1 : 0));
    const letter = alphabet[random(alphabet.length)];
    if (kind === 0) characters.splice(at, 0, letter);
    else if (kind === 1) characters.splice(at, 1);
    else if (kind === 2) characters[at] = letter;
    else characters.splice(at, 2, ...characters.slice(at, at + 2).reverse());
    const typo = characters.join('');
    if (typo.toLowerCase() !== name.toLowerCase()) return typo;
  }
}

/** The names of eight letters or more that mean one card. A token does not count against the card it copies. */
export function namesOfOneCard(cards, { foreign }) {
  const realNames = new Set(cards.filter(({ legalities }) => legalities).map(({ name }) => name));
  const kept = cards.filter(({ name, legalities }) => legalities || !realNames.has(name));
  const owners = new Map();
  for (const card of kept) {
    for (const text of [card.name, ...card.names.map((name) => name.text)]) {
      const key = text.toLowerCase();
      owners.set(key, (owners.get(key) ?? card) === card && card);
    }
  }
  return kept
    .flatMap((card) => (foreign ? card.names : [{ text: card.name, locale: 'en' }]).map((name) => ({ ...name, card })))
    .filter(({ text }) => text.match(/\p{L}/gu)?.length >= 8 && owners.get(text.toLowerCase()));
}

/** 2,000 typos in the given names, each made with a letter of the name's own language. */
export function makeTypos(names, seed) {
  const byLocale = new Map(names.map(({ locale }) => [locale, []]));
  for (const { locale, text } of names) byLocale.get(locale).push(text);
  const random = seededRandom(seed);
  return Array.from({ length: 2000 }, () => {
    const { text, locale, card } = names[random(names.length)];
    const peers = byLocale.get(locale);
    const alphabet = locale === 'en' ? LETTERS : peers[random(peers.length)].toLowerCase().match(/\p{L}/gu);
    return { typed: mistype(text, random, alphabet), card };
  });
}
