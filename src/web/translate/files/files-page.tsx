import type { ReactNode } from 'react';
import { useTitle } from '../../ui/hooks.js';
import { useMessages } from '../../ui/language.js';
import { useTeam } from '../team.js';
import { Download } from './download.js';
import { Upload } from './upload.js';

export function FilesPage(): ReactNode {
  const t = useMessages('team');
  const { mayWrite } = useTeam();
  useTitle(t.files);
  return (
    <div className="stack loose workspace-page">
      <h1>{t.files}</h1>
      <div className="columns">
        {mayWrite && <Upload />}
        <Download />
      </div>
    </div>
  );
}
