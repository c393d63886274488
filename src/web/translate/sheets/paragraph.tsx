import { useMutation } from '@tanstack/react-query';
import { Link2, Unlink } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { request } from '../../api/request.js';
import type { SheetParagraphsQuery } from '../../generated/graphql.js';
import { useHoldings } from '../../ui/holdings.js';
import { withParameters } from '../../ui/hooks.js';
import { useFormats, useMessages } from '../../ui/language.js';
import { ManaText } from '../../ui/mana.js';
import { Failure, Loaded } from '../../ui/states.js';
import { Findings, StatusBadge } from '../parts.js';
import { refreshAfterWrite, useTeam, useTeamMutation, useTeamQuery } from '../team.js';
import { LinkCandidates, LinkParagraph, UnlinkParagraph } from './operations.js';

const CANDIDATES_AT_FIRST = 3;

interface Props {
  cardId: string;
  paragraph: NonNullable<SheetParagraphsQuery['sheet']>['paragraphs'][number];
  onLinked?: () => void;
}

function Candidates({ cardId, paragraph, onLinked }: Props): ReactNode {
  const t = useMessages('sheets');
  const team = useMessages('team');
  const common = useMessages('common');
  const formats = useFormats();
  const { token, locale, mayReview } = useTeam();
  const [showsAll, setShowsAll] = useState(false);
  const query = useTeamQuery(LinkCandidates, { cardId, locale });
  const link = useMutation({
    mutationFn: (rulingId: string) =>
      request(LinkParagraph, { input: { cardId, locale, paragraphId: paragraph.id, rulingId } }, { token }),
    onSuccess() {
      onLinked?.();
      return refreshAfterWrite();
    },
  });
  const paragraphs = query.data?.sheet?.paragraphs ?? [];
  const hasAllRulings = useHoldings()?.extent === 'all';
  // Without the card's rulings, the only English is what this sheet has left untranslated, which is no original.
  const candidates = (paragraphs.find(({ id }) => id === paragraph.id)?.candidates ?? []).filter(
    ({ ruling }) => hasAllRulings || !paragraphs.some(({ id }) => id === ruling.id),
  );
  return (
    <Loaded query={query}>
      {() => (
        <div className="stack tight">
          <small>
            {candidates.length > 0 ? t.which : t.noCandidates}{' '}
            {!mayReview && candidates.length > 0 && team.reviewersOnly}
          </small>
          {link.error && <Failure error={link.error} />}
          <ul className="stack tight">
            {candidates.slice(0, showsAll ? undefined : CANDIDATES_AT_FIRST).map(({ ruling, takenBy }) => (
              <li key={ruling.id} className="candidate">
                <p lang="en">
                  <ManaText text={ruling.english ?? ''} />
                </p>
                <div className="section-head">
                  <span className="meta">
                    <time dateTime={ruling.date}>{formats.date(ruling.date)}</time>
                    {takenBy && <span className="badge warn">{t.taken}</span>}
                  </span>
                  {mayReview && (
                    <button
                      type="button"
                      className="small"
                      disabled={link.isPending}
                      onClick={() => link.mutate(ruling.id)}
                    >
                      <Link2 /> {t.link}
                    </button>
                  )}
                </div>
              </li>
            ))}
          </ul>
          {!showsAll && candidates.length > CANDIDATES_AT_FIRST && (
            <button type="button" className="quiet small" onClick={() => setShowsAll(true)}>
              {common.showMore}
            </button>
          )}
        </div>
      )}
    </Loaded>
  );
}

/** A sheet's paragraph beside its English, or beside the rulings that it might translate. */
export function Paragraph(props: Props): ReactNode {
  const t = useMessages('sheets');
  const formats = useFormats();
  const { locale, mayReview } = useTeam();
  const unlink = useTeamMutation(UnlinkParagraph);
  const { id, date, currentText, hasOwnWording, translated, decidedBy, ruling, warnings } = props.paragraph;
  return (
    <div className="stack tight paragraph">
      <div className="section-head">
        <span className="meta">
          {ruling ? (
            <span className="badge good">{decidedBy ? t.linkedBy(decidedBy) : t.linked}</span>
          ) : (
            <StatusBadge status="UNLINKED" />
          )}
          {!translated && <span className="badge">{t.stillEnglish}</span>}
          <time dateTime={date}>{formats.date(date)}</time>
          {ruling && (
            <Link
              href={withParameters('/translate/queue', {
                lang: locale,
                card: props.cardId,
                passage: ruling.passage.id,
                own: hasOwnWording ? props.cardId : undefined,
              })}
            >
              {t.edit}
            </Link>
          )}
        </span>
        {ruling && translated && mayReview && (
          <button
            type="button"
            className="quiet small"
            disabled={unlink.isPending}
            onClick={() => unlink.mutate({ input: { cardId: props.cardId, locale, paragraphId: id } })}
          >
            <Unlink /> {t.unlink}
          </button>
        )}
      </div>
      {unlink.error && <Failure error={unlink.error} />}
      <div className="side-by-side">
        <div className="stack tight">
          <p lang={translated ? locale : 'en'} dir="auto">
            <ManaText text={currentText} />
          </p>
          <Findings findings={warnings} />
        </div>
        {ruling ? (
          <p className="muted" lang="en" hidden={!translated}>
            <ManaText text={ruling.english ?? ''} />
          </p>
        ) : (
          <Candidates {...props} />
        )}
      </div>
    </div>
  );
}
