import { expect, test } from '@jest/globals';
import { passageId, rulingId } from '../../src/text/ids.js';

const LIGHTFORM = 'f2df375c-3741-409f-91d1-21bf632b2e1d';

test('ids never change', () => {
  const passage = passageId('en', "Turning it doesn't tap it.");
  expect([passage, passageId('ru', 'Поворот не меняет «статус».'), rulingId(LIGHTFORM, '2014-11-24', passage)]).toEqual(
    ['1a16067f3b1097c5b79e9348', 'cabaaee398400b24a52bc99c', 'a0e70dcbe29a71e33e1b472a'],
  );
});

test('quotes, dashes and spaces make no new passage', () => {
  expect(passageId('en', ' The “Form”\u00a0doesn’t —  ever\n– tap. ')).toBe(
    passageId('en', `The "Form" doesn't - ever - tap.`),
  );
});

test('any run of spaces folds to one', () => {
  for (const gap of [' ', '\t', '\u3000', '  ', ' \n', '\r\n ', '\u00a0 \u00a0'])
    expect(passageId('en', `Tap${gap}it.`)).toBe(passageId('en', 'Tap it.'));
});

test('a letter, its case or the language does', () => {
  const ids = [
    passageId('en', 'Tap it.'),
    passageId('en', 'tap it.'),
    passageId('en', 'Tip it.'),
    passageId('de', 'Tap it.'),
  ];
  expect(new Set(ids).size).toBe(4);
});
