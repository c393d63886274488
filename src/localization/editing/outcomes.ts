import type { Passage } from '../../catalog/rulings.js';
import type { Finding } from '../checks/index.js';
import type { Translation } from './translation.js';

export interface EditConflict {
  readonly kind: 'EditConflict';
  readonly current: Translation | null;
}

export interface SourceChanged {
  readonly kind: 'SourceChanged';
  readonly passage: Passage;
}

export interface FailedChecks {
  readonly kind: 'FailedChecks';
  readonly findings: readonly Finding[];
}

export type Outcome = Translation | EditConflict | SourceChanged | FailedChecks;
