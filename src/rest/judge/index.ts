import type { Routes } from '../routes.js';

export const judgeRoutes: Routes[] = [];
