import { readFileSync } from 'node:fs';
import { projectPath } from './unmorph.js';

export const pageOf = (page: string) => readFileSync(projectPath(`docs/${page}`), 'utf8');

export function codeBlocks(page: string) {
  return [...pageOf(page).matchAll(/^```(\w*)\n(.*?)^```$/gms)].map(([, language, code]) => ({ language, code }));
}

export function blocksOf(page: string, language: string) {
  return codeBlocks(page).flatMap((block) => (block.language === language ? [block.code] : []));
}
