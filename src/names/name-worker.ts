import { parentPort, workerData } from 'node:worker_threads';
import { packNames } from './name-search.js';

const packed = await packNames(workerData as string[]);
const arrays = Object.values(packed).flatMap(Object.values).filter(ArrayBuffer.isView);
parentPort?.postMessage(
  packed,
  arrays.map(({ buffer }) => buffer as ArrayBuffer),
);
