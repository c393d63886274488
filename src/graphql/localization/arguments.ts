import { badInput } from '../../errors.js';

export function checkedFirst(first: number, most: number): number {
  if (first < 0 || first > most) throw badInput(`first is ${first}, and may be from 0 to ${most}.`);
  return first;
}
