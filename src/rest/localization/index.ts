import type { Routes } from '../routes.js';
import { downloadRoutes } from './download.js';
import { uploadRoutes } from './upload.js';

export const localizationRoutes: Routes[] = [downloadRoutes, uploadRoutes];
