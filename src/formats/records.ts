export * from '../records/records.js';
