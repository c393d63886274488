import type { Routes } from '../routes.js';

export const localizationRoutes: Routes[] = [];
