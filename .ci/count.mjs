// Sums the reports of the quick and the slow run. Each lists every test, and the other's as skipped.
import { existsSync, readFileSync } from 'node:fs';

const paths = process.argv.slice(2);
const runs = paths.filter(existsSync).map((path) => JSON.parse(readFileSync(path, 'utf8')));
const sum = (field) => runs.reduce((total, run) => total + run[field], 0);

// These fail with no failed test to count: a run that left no report, and a file that failed outside its tests.
const lostRuns = paths.length - runs.length;
const brokenFiles = runs
  .flatMap(({ testResults }) => testResults)
  .filter((file) => file.status === 'failed' && !file.assertionResults.some(({ status }) => status === 'failed'));
const failed = sum('numFailedTests') + new Set(brokenFiles.map(({ name }) => name)).size + lostRuns;
const passed = sum('numPassedTests');
const skipped = Math.max(...runs.map((run) => run.numTotalTests)) - passed - sum('numFailedTests');

if (skipped > 0) console.log(`${skipped} skipped`);
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 || passed === 0 ? 1 : 0;
