// A translated corpus takes seconds to parse, and a server goes on answering meanwhile.
import { parentPort, workerData } from 'node:worker_threads';
import { readExchangeFile } from '../formats/exchange/read.js';
import { InputError } from '../formats/input-error.js';

try {
  parentPort?.postMessage({ content: readExchangeFile(workerData.bytes, workerData.options) });
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  parentPort?.postMessage({ refusal: { reason: error.reason, place: error.place } });
}
