import { cpus, totalmem } from 'node:os';

export const whole = (number) => Math.round(number).toLocaleString('en');
export const short = (number) => (number >= 100 ? whole(number) : String(Number(number.toPrecision(2))));
export const rateOf = ({ rate, lowest, highest }) => `${whole(rate)} (${whole(lowest)}–${whole(highest)})`;

export function printMachine() {
  const cores = `${cpus().length} cores of ${cpus()[0].model}`;
  console.log(`${cores}, ${whole(totalmem() / 2 ** 30)} GB, Node ${process.versions.node}`);
}

/** As Markdown, ready for the manual. */
export function printTable(heads, rows) {
  console.log(`\n${[heads, heads.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`);
}

export const atLeast = (what, value, goal) => ({ what, value, goal: `≥ ${goal}`, isMet: value >= goal });
export const atMost = (what, value, goal) => ({ what, value, goal: `≤ ${goal}`, isMet: value <= goal });

/** A missed goal fails the run. */
export function printGoals(goals) {
  const show = (value) => (value >= 100 ? whole(value) : Number(value.toPrecision(3)));
  const rows = goals.map(({ what, value, goal, isMet }) => [what, show(value), isMet ? goal : `${goal}: missed`]);
  printTable(['', 'Measured', 'Goal'], rows);
  if (goals.some(({ isMet }) => !isMet)) process.exitCode = 1;
}
