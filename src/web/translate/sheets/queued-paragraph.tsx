import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { withParameters } from '../../ui/hooks.js';
import { useMessages } from '../../ui/language.js';
import { Loaded } from '../../ui/states.js';
import { useTeam, useTeamQuery } from '../team.js';
import { SheetParagraphs } from './operations.js';
import { Paragraph } from './paragraph.js';

interface Props {
  paragraph: { id: string; card: { id: string; name: string } };
  steps: ReactNode;
  onLinked: () => void;
  onCorrect: () => void;
}

/** Stands in the editor's place for a paragraph that has no English to translate yet. */
export function QueuedParagraph({ paragraph: { id, card }, steps, onLinked, onCorrect }: Props): ReactNode {
  const t = useMessages('sheets');
  const { locale } = useTeam();
  return (
    <section className="panel stack queued-paragraph">
      <div className="section-head">
        <div className="row">
          <h2>{card.name}</h2>
          <Link className="small" href={withParameters('/translate/sheets', { lang: locale, card: card.id })}>
            {t.openSheet}
          </Link>
          <button type="button" className="small" onClick={onCorrect}>
            {t.correct}
          </button>
        </div>
        {steps}
      </div>
      <Loaded query={useTeamQuery(SheetParagraphs, { cardId: card.id, locale })}>
        {({ sheet }) => {
          const paragraph = sheet?.paragraphs.find((each) => each.id === id);
          return paragraph && <Paragraph cardId={card.id} paragraph={paragraph} onLinked={onLinked} />;
        }}
      </Loaded>
    </section>
  );
}
