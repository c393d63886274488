import { graphql } from '../../api/operation.js';
import type { FileFormatsQuery } from '../../generated/graphql.js';

export const FileFormats = graphql(`
  query FileFormats { fileFormats { id name extensions holds canUpload canDownload hasDelimiter } }
`);

export type FileFormat = FileFormatsQuery['fileFormats'][number];

export const isSheet = ({ holds }: FileFormat): boolean => holds.includes('SHEET');
