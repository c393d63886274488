export * from '../records/printing-gaps.js';
