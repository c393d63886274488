export * from '../text/difference.js';
