import type { Counts } from './report.js';

/** Counts each thing once, however many rows speak of it: added outranks changed, and changed unchanged. */
export class Tally {
  private readonly outcomes = new Map<string, keyof Counts>();

  constructor(private readonly counts: Counts) {}

  note(key: string, outcome: keyof Counts): void {
    const earlier = this.outcomes.get(key);
    if (earlier && (earlier !== 'unchanged' || outcome === 'unchanged')) return;
    if (earlier) this.counts[earlier] -= 1;
    this.counts[outcome] += 1;
    this.outcomes.set(key, outcome);
  }
}
