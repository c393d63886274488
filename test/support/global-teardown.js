import { dropStoresOf } from './postgres.js';

export default async function tearDown() {
  const { postgres, skipped } = globalThis.unmorphTestRun;
  const { UNMORPH_TEST_DATABASE_URL: url, UNMORPH_TEST_SCRATCH: scratch } = process.env;
  postgres?.stop();
  await dropStoresOf(scratch, postgres ? undefined : url);
  for (const what of skipped) console.error(`Skipped ${what}.`);
}
