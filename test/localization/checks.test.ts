import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { checkTranslation } from '../../src/localization/checks/index.js';
import { PhraseFinder } from '../../src/localization/glossary/phrase-finder.js';
import { shippedGlossary } from '../../src/localization/glossary/shipped.js';

const check = (english, text, locale = 'ru') =>
  checkTranslation({ english, text, locale, glossary: shippedGlossary(locale) });
const codes = (english, text, locale = 'ru') => check(english, text, locale).map(({ code }) => code);

describe('what blocks a save', () => {
  test.each([
    ['', 'EMPTY'],
    [' \n\u00a0\u200b', 'EMPTY'],
    ['я'.repeat(10_001), 'TOO_LONG'],
    ['Заплатите\0 {2}{U}.', 'INVALID_CHARACTER'],
    ['Заплатите \ud83d {2}{U}.', 'INVALID_CHARACTER'],
    ['Заплатите {2}{B}.', 'SYMBOLS_DIFFER'],
    ['Заплатите {2}{U}{U}.', 'SYMBOLS_DIFFER'],
    ['Заплатите.', 'SYMBOLS_DIFFER'],
  ])('case %#', (text, code) => {
    expect(check('Pay {2}{U}.', text)).toMatchObject([{ code, blocking: true }]);
  });

  const misread = (text, codePage) => new TextDecoder(codePage).decode(Buffer.from(text), { stream: true });
  const SOUND = [
    'Сила равна нулю.',
    'Es gilt für alle.',
    'Ça a été payé.',
    '呪文は打ち消される。',
    '주문은 무효화된다.',
  ];
  test.each(['windows-1252', 'windows-1251', 'windows-1250', 'macintosh'])('UTF-8 that was read as %s', (codePage) => {
    for (const text of SOUND)
      expect([text, codes(null, misread(text, codePage))]).toEqual([text, ['INVALID_CHARACTER']]);
  });

  test.each(['Mo?esz to zrobi?.', 'Essa a??o vale.', 'Wiesz, ?e tak.'])('letters that a code page lacked: %s', (text) =>
    expect(codes(null, text)).toEqual(['INVALID_CHARACTER']),
  );

  test.each([
    ...SOUND,
    'zu groß“',
    'payé\u00a0»',
    'NÃO É',
    '—Éidren',
    'Ещё раз?',
    'Ті, що є.',
    'Él… ¿sí?',
    'Čí?',
    'Czy można? Tak.',
    'Siehe https://rules.example/find?card=Opt',
    'ÉTÉ\u00a0: Â',
  ])('but not %s', (text) => expect(codes(null, text)).toEqual([]));

  test('the message gives both sets of symbols, and points out a lookalike', () => {
    expect(check('Pay {X}{U}.', 'Заплатите {Х}{U}.')[0].message).toBe(
      'Expected the symbols {X}{U} from the English ruling, found {Х}{U}. {Х} is not written in Latin letters and digits.',
    );
  });

  test('symbols may change places, and emoji and line breaks are text', () => {
    expect(codes('Pay {R}, then {G/W}.', 'Перед {G/W} 🙂\nзаплатите {R}.')).toEqual([]);
  });
});

test.each([
  ['It gets +1/+1.', 'Оно получает +1/+2.', 'ru', true],
  ['It gets -1/-1.', 'Оно получает +1/+1.', 'ru', true],
  ['It gets -1/-1.', 'Оно получает −1/−1.', 'ru', false],
  ['You gain 3 life.', 'Вы получаете 4 жизни.', 'ru', true],
  ['You gain 3 life.', 'Вы получаете жизни.', 'ru', true],
  ['You gain 1,000 life.', 'Вы получаете 1\u00a0000 жизней.', 'ru', false],
  ['Draw two cards and create a 2/2.', 'カードを２枚引き、２/２を１体生成する。', 'ja', false],
])('numbers: %s → %s', (english, text, locale, warns) => {
  expect(check(english, text, locale)).toMatchObject(warns ? [{ code: 'NUMBERS_DIFFER', blocking: false }] : []);
});

describe('text left in English', () => {
  const english = 'Sword of the Lost Hour stays in exile (even if it was countered), as with any suspend card.';

  test.each([
    ['ru', 'Sword of the Lost Hour остаётся в изгнании.', false],
    ['ru', 'Меч остаётся в изгнании (even if it was countered).', true],
    ['ru', 'Меч остаётся в изгнании, как любая карта с suspend.', true],
    ['ru', 'Меч остаётся в изгнании, как карта с Suspend.', true],
    ['zh-Hans', '此牌具有Suspend异能。', true],
    ['ru', 'Sword остаётся в изгнании, даже если X равен нулю.', false],
    ['de', 'Sword of the Lost Hour bleibt im Exil, was in an sich so war.', false],
    ['de', 'Das Schwert bleibt im Exil (even if it was countered).', true],
    ['fr', 'Or, on a exilé la carte face cachée.', false],
    ['ja', '剣は追放されたままである（even if it was countered）。', true],
    ['es', english, true],
  ])('%s: %s', (locale, text, warns) => {
    expect(codes(english, text, locale)).toEqual(warns ? ['LEFT_IN_ENGLISH'] : []);
  });
});

describe('the glossary', () => {
  test.each([
    ['ru', 'оборотень', 'за стоимость Оборотня', 'Оборотня'],
    ['ru', 'поле боя', 'над полем боя', 'полем боя'],
    ['ru', 'воплощённый', 'у воплощенного существа', 'воплощенного'],
    ['ru', 'морф', 'мегаморф и морфология', undefined],
    ['ru', 'поле боя', 'на поле. Боя не будет', undefined],
    ['en', 'face down', 'a Face-down spell', 'Face-down'],
    ['de', 'verdeckt', 'einer verdeckten Kreatur', 'verdeckten'],
    ['uk', 'істота', 'з істотою', 'істотою'],
    ['ja', '裏向き', 'それを裏向きにする', '裏向き'],
  ])('%s: %s in “%s”', (locale, phrase, text, found) => {
    expect(new PhraseFinder(text, locale).find(phrase)[0]?.text).toBe(found);
  });

  test.each([
    ['Pay its morph cost.', 'Оплатите его стоимость оборотня.', []],
    ['Pay its morph cost.', 'Оплатите его стоимость превращения.', ['GLOSSARY_DISCOURAGED']],
    ['Pay its morph cost.', 'Оплатите его стоимость.', ['GLOSSARY_MISSING']],
    ['Transforming is no special case.', 'Превращение — не исключение.', []],
  ])('%s → %s', (english, text, expected) => {
    expect(codes(english, text)).toEqual(expected);
  });

  test('a discouraged word inside a preferred phrase is no fault', () => {
    const glossary = [{ english: 'exile', preferred: ['зона изгнания'], discouraged: ['зона'], note: null }];
    expect(checkTranslation({ english: 'In exile.', text: 'В зоне изгнания.', locale: 'ru', glossary })).toEqual([]);
  });
});

describe('the starter sheets', () => {
  const folder = new URL('../../starter/sheets/', import.meta.url);
  const findings = readdirSync(folder)
    .flatMap((file) => readFileSync(new URL(file, folder), 'utf8').split('\n').slice(1))
    .filter((line) => /[а-я]/.test(line))
    .flatMap((line) => check(null, line));

  test('keep eight English parentheses', () => {
    expect(findings.filter(({ code }) => code === 'LEFT_IN_ENGLISH')).toHaveLength(8);
  });

  test.each(['лицом вниз', 'лицевой стороной вниз', 'морфа', 'морф', 'превращения', 'поле боя'])('use “%s”', (term) => {
    expect(findings.map(({ message }) => message)).toContainEqual(expect.stringContaining(`“${term}” is discouraged`));
  });
});
