import type { Routes } from '../routes.js';
import { resolveRoute } from './resolve.js';
import { turnUpRoute } from './turn-up.js';

export const judgeRoutes: Routes[] = [resolveRoute, turnUpRoute];
