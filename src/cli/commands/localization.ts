import type { Commands } from '../terminal.js';
import { exportCommand } from './export.js';
import { tokenCommand } from './token.js';

export const localizationCommands: Commands[] = [exportCommand, tokenCommand];
