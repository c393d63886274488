// `npm run test:forget`
import { keptFolder } from './kept.js';
import { dropStoresOf } from './postgres.js';

const folder = keptFolder();
if (!folder) throw new Error('Name what to forget in UNMORPH_TEST_KEEP.');
await dropStoresOf(folder, process.env.UNMORPH_TEST_DATABASE_URL);
