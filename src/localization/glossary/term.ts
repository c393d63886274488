export type { GlossaryTerm } from '../../formats/exchange/records.js';
