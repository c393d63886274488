import type { ReactNode } from 'react';
import { useOperation } from '../../api/queries.js';
import { useTitle } from '../../ui/hooks.js';
import { useMessages } from '../../ui/language.js';
import { Loaded } from '../../ui/states.js';
import { useTeam } from '../team.js';
import { Download } from './download.js';
import { FileFormats } from './file-formats.js';
import { Upload } from './upload.js';

export function FilesPage(): ReactNode {
  const t = useMessages('team');
  const { mayWrite } = useTeam();
  const formats = useOperation(FileFormats, {});
  useTitle(t.files);
  return (
    <div className="stack loose workspace-page">
      <h1>{t.files}</h1>
      <Loaded query={formats}>
        {({ fileFormats }) => (
          <div className="columns">
            {mayWrite && <Upload formats={fileFormats.filter(({ canUpload }) => canUpload)} />}
            <Download formats={fileFormats.filter(({ canDownload }) => canDownload)} />
          </div>
        )}
      </Loaded>
    </div>
  );
}
