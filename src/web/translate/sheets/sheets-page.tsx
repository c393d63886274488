import { FileText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { SheetsQuery } from '../../generated/graphql.js';
import { CardLink } from '../../ui/card-link.js';
import { useParameters, useTitle } from '../../ui/hooks.js';
import { useMessages } from '../../ui/language.js';
import { Empty, Loaded } from '../../ui/states.js';
import { useTeam, useTeamQuery } from '../team.js';
import { SheetParagraphs, Sheets } from './operations.js';
import { Paragraph } from './paragraph.js';
import { WaitingUploads } from './waiting-uploads.js';

function Sheet({ cardId }: { cardId: string }): ReactNode {
  const { locale } = useTeam();
  return (
    <Loaded query={useTeamQuery(SheetParagraphs, { cardId, locale })}>
      {({ sheet }) =>
        sheet && (
          <section className="panel stack">
            <div className="section-head">
              <h2 lang={locale}>{sheet.title}</h2>
              <CardLink card={sheet.card} lang={locale} />
            </div>
            <ol className="entries">
              {sheet.paragraphs.map((paragraph) => (
                <li key={paragraph.id}>
                  <Paragraph cardId={cardId} paragraph={paragraph} />
                </li>
              ))}
            </ol>
          </section>
        )
      }
    </Loaded>
  );
}

function SheetList({ sheets }: Pick<SheetsQuery, 'sheets'>): ReactNode {
  const t = useMessages('sheets');
  const team = useMessages('team');
  const { locale } = useTeam();
  const [parameters, change] = useParameters();
  // Settled once, so that linking the last paragraph doesn't turn the page.
  const [neediest] = useState(sheets.find(({ paragraphs }) => paragraphs.some(({ ruling }) => !ruling))?.card.id);
  const current = sheets.find(({ card }) => card.id === (parameters.get('card') ?? neediest)) ?? sheets[0];
  if (!current)
    return (
      <Empty icon={FileText} title={t.noSheets}>
        <p>{t.noSheetsHint}</p>
      </Empty>
    );
  return (
    <div className="sheets">
      <nav className="panel flush item-list" aria-label={team.sheets}>
        <ul>
          {sheets.map(({ title, card, paragraphs }) => {
            const unlinked = paragraphs.filter(({ ruling }) => !ruling).length;
            return (
              <li key={card.id}>
                <button type="button" aria-current={card === current.card} onClick={() => change({ card: card.id })}>
                  <strong lang={locale}>{title}</strong>
                  <span className="meta">
                    {card.name} · {t.paragraphs(paragraphs.length)}
                    {unlinked > 0 && <span className="badge warn">{t.unlinkedCount(unlinked)}</span>}
                  </span>
                </button>
              </li>
            );
          })}
        </ul>
      </nav>
      <Sheet key={current.card.id} cardId={current.card.id} />
    </div>
  );
}

export function SheetsPage(): ReactNode {
  const t = useMessages('sheets');
  const team = useMessages('team');
  useTitle(team.sheets);
  return (
    <div className="stack loose workspace-page">
      <div>
        <h1>{team.sheets}</h1>
        <p className="muted">{t.about}</p>
      </div>
      <Loaded query={useTeamQuery(Sheets, { locale: useTeam().locale })}>
        {({ sheets, sheetUploads }) => (
          <>
            <WaitingUploads uploads={sheetUploads} />
            <SheetList sheets={sheets} />
          </>
        )}
      </Loaded>
    </div>
  );
}
