import { expect, test } from '@jest/globals';
import { NameIndex } from '../../src/names/name-index.js';
import { packNamesAside } from '../../src/names/thread.js';

test('an index packed on another thread answers as one packed here', async () => {
  const word = (number: number) =>
    (number * 7919 + 10 ** 8).toString(36).replace(/\d/g, (digit) => 'æßёイbcdfgh'[digit]);
  const cards = Array.from({ length: 6000 }, (_, at) => ({
    name: `${word(at)} of ${word(at % 50)}`,
    layout: 'normal',
    names: [{ text: at % 100 ? `Лось ${word(at)}` : ' ', locale: 'ru', printed: true }],
  }));
  const [here, aside] = [await NameIndex.build(cards), await NameIndex.build(cards, { pack: packNamesAside })];
  for (const card of cards.slice(0, 200)) {
    expect(aside.exact(card.name).card).toBe(card);
    for (const typed of [card.name.slice(1), card.name.slice(0, 5), card.names[0].text])
      expect(aside.find(typed)).toEqual(here.find(typed));
  }
});
