export * from './parameters.js';
export * from './reader-locale.js';
