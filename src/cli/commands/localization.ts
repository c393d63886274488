import type { Commands } from '../terminal.js';

export const localizationCommands: Commands[] = [];
