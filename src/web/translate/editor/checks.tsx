import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useDebounced } from '../../ui/hooks.js';
import { useMessages } from '../../ui/language.js';
import { Findings } from '../parts.js';
import { useTeam, useTeamQuery } from '../team.js';
import { CheckTranslation } from './operations.js';
import type { Editing } from './use-editing.js';

export function Checks({ passageId, editing }: { passageId: string; editing: Editing }): ReactNode {
  const t = useMessages('editor');
  const { locale } = useTeam();
  const text = useDebounced(editing.text, 300);
  const enabled = text.trim() !== '';
  const checked = useTeamQuery(CheckTranslation, { passageId, locale, text }, { enabled, keepPrevious: true });
  const isRefused = editing.refusals.length > 0;
  const findings = isRefused ? editing.refusals : enabled ? checked.data?.checkTranslation : undefined;
  return (
    <div id="checks" className={isRefused ? 'checks refused' : 'checks'} aria-live="polite">
      {findings && <Findings findings={findings} />}
      {findings?.length === 0 && (
        <p className="passed">
          <CircleCheck /> {t.checksPass}
        </p>
      )}
    </div>
  );
}
