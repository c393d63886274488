// A translated corpus takes seconds to parse, and a server goes on answering meanwhile.

import { parentPort, workerData } from 'node:worker_threads';
import { hasCode } from '../errors.js';
import { readExchangeFile } from '../formats/exchange/read.js';

try {
  parentPort?.postMessage({ content: readExchangeFile(workerData.bytes, workerData.options) });
} catch (error) {
  if (!hasCode(error, 'BAD_INPUT')) throw error;
  parentPort?.postMessage({ refusal: { reason: error.reason, place: error.place } });
}
