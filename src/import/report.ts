export * from '../records/import-report.js';
