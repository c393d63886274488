import { expect, test } from '@jest/globals';
import { parseSearch } from '../../src/search/syntax.js';

function show(expression) {
  if (expression.kind === 'term') return `[${expression.keyword}${expression.operator}${expression.value}]`;
  if (expression.kind === 'not') return `-${show(expression.operand)}`;
  const operands = expression.operands.map(show);
  return operands.length === 1 ? operands[0] : `(${operands.join(` ${expression.kind} `)})`;
}

test.each([
  ['a b OR c and d', '(([:a] and [:b]) or ([:c] and [:d]))'],
  ['-(a or -b)T:elf', '(-([:a] or -[:b]) and [t:elf])'],
  ['!"Fire // Ice" mv>=2', '([!:Fire // Ice] and [mv>=2])'],
  ["o:“draw a card” o:'can't block'", "([o:draw a card] and [o:can't block])"],
  ["urza's orc - lim-dul", "([:urza's] and [:orc] and [:-] and [:lim-dul])"],
  ['o:/(a|b) \\/ c/ o:{T}:', '([o:(a|b) \\/ c] and [o:{T}:])'],
  ['c!wu c!=r', '([c=wu] and [c!=r])'],
])('%s is read as %s', (search, tree) => expect(show(parseSearch(search))).toBe(tree));

test.each([
  ['a (b', 3, /never closed/],
  ['😀 b)', 4, /no opening/],
  ['o:"draw', 3, /quotation mark/],
  ['or a', 1, /found “or”/],
  ['a ()', 4, /found “\)”/],
  ['a and', 6, /found the end/],
  ['('.repeat(500), 52, /nested 50/],
  [`${'-'.repeat(999)}a`, 52, /nested 50/],
])('syntax error %# has its position', (search, position, cause) =>
  expect(() => parseSearch(search)).toThrow(
    expect.objectContaining({ place: { position }, message: expect.stringMatching(cause) }),
  ),
);

test('the limit counts characters, not UTF-16 units', () => {
  expect(show(parseSearch('😀'.repeat(1000)))).toContain('😀');
  expect(() => parseSearch('a'.repeat(1001))).toThrow(/1000 characters/);
});
