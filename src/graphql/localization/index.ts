import type { Resolvers } from '../../generated/graphql.js';
import { activityResolvers } from './activity.js';
import { communityResolvers } from './community.js';
import { draftResolvers } from './drafts.js';
import { editingResolvers } from './editing.js';
import { fileFormatResolvers } from './file-formats.js';
import { glossaryResolvers } from './glossary.js';
import { notesResolvers } from './notes.js';
import { queueResolvers } from './queue.js';
import { replacingResolvers } from './replacing.js';
import { sheetResolvers } from './sheets.js';
import { tokenResolvers } from './tokens.js';
import { translationResolvers } from './translations.js';

export const localizationResolvers: Resolvers[] = [
  tokenResolvers,
  translationResolvers,
  editingResolvers,
  queueResolvers,
  draftResolvers,
  replacingResolvers,
  activityResolvers,
  sheetResolvers,
  notesResolvers,
  communityResolvers,
  glossaryResolvers,
  fileFormatResolvers,
];
