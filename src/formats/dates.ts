export * from '../text/dates.js';
