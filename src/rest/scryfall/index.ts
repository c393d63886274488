import type { Routes } from '../routes.js';

export const scryfallRoutes: Routes[] = [];
