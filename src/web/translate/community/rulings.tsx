import { type ReactNode, useState } from 'react';
import { graphql } from '../../api/operation.js';
import type { TeamRulingsQuery } from '../../generated/graphql.js';
import { CardLink } from '../../ui/card-link.js';
import { TextField } from '../../ui/fields.js';
import { useFormats, useMessages } from '../../ui/language.js';
import { ManaText } from '../../ui/mana.js';
import { Segmented } from '../../ui/segmented.js';
import { Failure, Loaded } from '../../ui/states.js';
import { useTeam, useTeamMutation, useTeamQuery } from '../team.js';

const TeamRulings = graphql(`
  query TeamRulings($locale: Locale!) { teamRulings(locale: $locale) { id date text withdrawn card { id name } edits { author } } }
`);
const AddTeamRuling = graphql(
  `mutation AddTeamRuling($input: AddTeamRulingInput!) { addTeamRuling(input: $input) { id } }`,
);
const CorrectTeamRuling = graphql(`
  mutation CorrectTeamRuling($input: CorrectTeamRulingInput!) { correctTeamRuling(input: $input) { id } }
`);
const WithdrawTeamRuling = graphql(`
  mutation WithdrawTeamRuling($input: WithdrawTeamRulingInput!) { withdrawTeamRuling(input: $input) { id } }
`);
const EraseTeamRuling = graphql(
  `mutation EraseTeamRuling($input: EraseTeamRulingInput!) { eraseTeamRuling(input: $input) { id } }`,
);

type TeamRuling = TeamRulingsQuery['teamRulings'][number];

interface FormProps {
  /** The language that it is written in. */
  locale: string;
  cardId: string;
  /** The one to correct. */
  ruling?: TeamRuling;
  onClose?: () => void;
}

function RulingForm({ locale, cardId, ruling, onClose }: FormProps): ReactNode {
  const t = useMessages('community');
  const team = useMessages('team');
  const [add, correct] = [useTeamMutation(AddTeamRuling), useTeamMutation(CorrectTeamRuling)];
  const [text, setText] = useState(ruling?.text ?? '');
  const [date, setDate] = useState(ruling?.date ?? '');
  const { error, isPending } = ruling ? correct : add;
  return (
    <form
      className="stack tight"
      onSubmit={(event) => {
        event.preventDefault();
        const input = { locale, text, date: date || null };
        if (ruling) correct.mutate({ input: { ...input, id: ruling.id } }, { onSuccess: onClose });
        else add.mutate({ input: { ...input, cardId } }, { onSuccess: () => setText('') });
      }}
    >
      <textarea
        aria-label={ruling ? t.correctedText : t.newRuling}
        placeholder={t.newRuling}
        lang={locale}
        dir="auto"
        rows={3}
        required
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      {error && <Failure error={error} />}
      <div className="row">
        <TextField bare type="date" label={t.date} value={date} onChange={setDate} />
        <button type="submit" className="primary" disabled={isPending}>
          {t.publish}
        </button>
        {onClose && (
          <button type="button" onClick={onClose}>
            {team.cancel}
          </button>
        )}
      </div>
    </form>
  );
}

function Entry({ ruling, locale, mayEdit }: { ruling: TeamRuling; locale: string; mayEdit: boolean }): ReactNode {
  const t = useMessages('community');
  const formats = useFormats();
  const { isAdmin } = useTeam();
  const [isOpen, setOpen] = useState(false);
  const [withdraw, erase] = [useTeamMutation(WithdrawTeamRuling), useTeamMutation(EraseTeamRuling)];
  const { id, date, text, withdrawn, card, edits } = ruling;
  const error = withdraw.error ?? erase.error;
  if (isOpen) return <RulingForm locale={locale} cardId={card.id} ruling={ruling} onClose={() => setOpen(false)} />;
  return (
    <>
      <span className="meta">
        <CardLink card={card} lang={locale} />
        <time dateTime={date}>{formats.date(date)}</time>
        {edits.at(-1)?.author}
        {withdrawn && <span className="badge warn">{t.withdrawn}</span>}
      </span>
      <p lang={locale} dir="auto">
        <ManaText text={text} />
      </p>
      {error && <Failure error={error} />}
      <div className="row">
        {mayEdit && !withdrawn && (
          <>
            <button type="button" className="small" onClick={() => setOpen(true)}>
              {t.correct}
            </button>
            <button
              type="button"
              className="small"
              onClick={() => confirm(t.confirmWithdraw) && withdraw.mutate({ input: { id, locale } })}
            >
              {t.withdraw}
            </button>
          </>
        )}
        {mayEdit && isAdmin && (
          <button
            type="button"
            className="small bad"
            onClick={() => confirm(t.confirmErase) && erase.mutate({ input: { id, locale } })}
          >
            {t.erase}
          </button>
        )}
      </div>
    </>
  );
}

/** `cardId` is empty for every card. */
export function Rulings({ cardId }: { cardId: string }): ReactNode {
  const t = useMessages('community');
  const formats = useFormats();
  const team = useTeam();
  const [locale, setLocale] = useState(team.locale);
  const query = useTeamQuery(TeamRulings, { locale });
  const mayEdit = locale === 'en' ? team.mayReviewEnglish : team.mayReview;
  const languages = [team.locale, 'en'].map((tag) => [tag, formats.languageName(tag)] as const);
  return (
    <section className="panel stack" aria-label={t.rulings}>
      <div className="section-head">
        <h2>{t.rulings}</h2>
        <Segmented label={t.writtenIn} value={locale} options={languages} onChange={setLocale} />
      </div>
      <p className="muted small">{t.rulingsHint}</p>
      {mayEdit && cardId && <RulingForm locale={locale} cardId={cardId} />}
      <Loaded query={query}>
        {({ teamRulings }) => (
          <ul className="entries">
            {teamRulings
              .filter(({ card }) => !cardId || card.id === cardId)
              .map((ruling) => (
                <li key={ruling.id}>
                  <Entry ruling={ruling} locale={locale} mayEdit={mayEdit} />
                </li>
              ))}
          </ul>
        )}
      </Loaded>
    </section>
  );
}
