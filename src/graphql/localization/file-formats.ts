import { FORMATS } from '../../formats/registry.js';
import type { FileContent, Resolvers } from '../../generated/graphql.js';

export const fileFormatResolvers: Resolvers = {
  Query: {
    fileFormats: () =>
      FORMATS.map(({ id, name, extensions, mediaType, holds, read, write, hasDelimiter = false }) => ({
        id,
        name,
        extensions,
        mediaType,
        holds: holds.map((kind) => kind.toUpperCase() as FileContent),
        canUpload: read !== undefined,
        canDownload: write !== undefined,
        hasDelimiter,
      })),
  },
};
