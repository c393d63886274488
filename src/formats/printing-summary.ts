export * from '../records/printing-summary.js';
