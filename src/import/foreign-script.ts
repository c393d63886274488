export * from '../formats/foreign-script.js';
