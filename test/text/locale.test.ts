import { expect, test } from '@jest/globals';
import {
  fallbackChain,
  isEnglish,
  localeOfMtgjson,
  localeOfScryfall,
  parseLocale,
  scryfallCode,
  storedLocale,
} from '../../src/text/locale.js';

test.each([
  ['ru', 'ru', 'ru', 'ru', 'ru'],
  [' RU_ru ', 'ru-RU', 'ru', 'ru-RU ru', 'ru'],
  ['ru-Cyrl-RU-u-ca-gregory', 'ru-Cyrl-RU', 'ru', 'ru-Cyrl-RU ru', 'ru'],
  ['pt-br', 'pt-BR', 'pt', 'pt-BR pt', 'pt'],
  ['pt-PT', 'pt-PT', 'pt-PT', 'pt-PT pt', 'pt'],
  ['es-MX', 'es-MX', 'es-MX', 'es-MX es', 'es'],
  ['es-Latn-419', 'es-Latn-419', 'es-419', 'es-Latn-419 es-419 es', 'es'],
  ['zh', 'zh', 'zh-Hans', 'zh zh-Hans', 'zhs'],
  ['zh-CN', 'zh-CN', 'zh-Hans', 'zh-CN zh-Hans', 'zhs'],
  ['ZHS', 'zh-Hans', 'zh-Hans', 'zh-Hans', 'zhs'],
  ['zht', 'zh-Hant', 'zh-Hant', 'zh-Hant', 'zht'],
  ['zh_TW', 'zh-TW', 'zh-Hant', 'zh-TW zh-Hant', 'zht'],
  ['zh-HK', 'zh-HK', 'zh-HK', 'zh-HK zh-Hant', 'zht'],
  ['zh-Hant-HK', 'zh-Hant-HK', 'zh-HK', 'zh-Hant-HK zh-HK zh-Hant', 'zht'],
  ['zh-Hans-HK', 'zh-Hans-HK', 'zh-Hans-HK', 'zh-Hans-HK zh-Hans', 'zhs'],
  ['sr-latn-rs', 'sr-Latn-RS', 'sr-Latn', 'sr-Latn-RS sr-Latn sr', 'sr-Latn'],
  ['ca-ES-valencia', 'ca-ES-valencia', 'ca-valencia', 'ca-ES-valencia ca-valencia ca', 'ca-valencia'],
  ['iw', 'he', 'he', 'he', 'he'],
  ['ph', 'qph', 'qph', 'qph', 'ph'],
  ['uk-UA', 'uk-UA', 'uk', 'uk-UA uk', 'uk'],
])('%s is %s, stored as %s', (tag, canonical, stored, chain, code) => {
  expect(parseLocale(tag)).toBe(canonical);
  expect(storedLocale(canonical)).toBe(stored);
  expect(storedLocale(stored)).toBe(stored);
  expect(fallbackChain(canonical).join(' ')).toBe(chain);
  expect(scryfallCode(canonical)).toBe(code);
});

test.each([
  '',
  'r',
  'russian',
  'ru-',
  'ru--RU',
  'ru-RU-RU',
  'ру',
  '*',
  'und',
  '../en',
  'en;q=1',
  `en${'-abcde'.repeat(20)}`,
])('%j is malformed', (tag) => expect(parseLocale(tag)).toBeUndefined());

test('every Scryfall code comes back from its stored tag', () => {
  const codes = 'en es fr de it pt ja ko ru zhs zht he la grc ar sa ph qya'.split(' ');
  expect(codes.map((code) => scryfallCode(localeOfScryfall(code)!))).toEqual(codes);
});

test("MTGJSON's words give the same tags as Scryfall's codes", () => {
  expect(['Portuguese (Brazil)', 'Chinese Traditional', 'Phyrexian'].map(localeOfMtgjson)).toEqual(
    ['pt', 'zht', 'ph'].map(localeOfScryfall),
  );
  expect(localeOfMtgjson('constructor')).toBeUndefined();
});

test('English is English in any region', () => {
  expect(['en', 'en-GB', 'EN_us', 'enm', 'ru', ''].map(isEnglish)).toEqual([true, true, true, false, false, false]);
});
