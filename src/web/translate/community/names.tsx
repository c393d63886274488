import { Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { graphql } from '../../api/operation.js';
import { CardLink } from '../../ui/card-link.js';
import { Checkbox, TextField } from '../../ui/fields.js';
import { IconButton } from '../../ui/icon-button.js';
import { useMessages } from '../../ui/language.js';
import { Failure, Loaded, Notice } from '../../ui/states.js';
import { useTeam, useTeamMutation, useTeamQuery } from '../team.js';

const CommunityNames = graphql(`
  query CommunityNames($locale: Locale!) { communityNames(locale: $locale) { text nickname card { id name } } }
`);
const AddCardName = graphql(`mutation AddCardName($input: CardNameInput!) { addCardName(input: $input) { id } }`);
const RemoveCardName = graphql(
  `mutation RemoveCardName($input: CardNameInput!) { removeCardName(input: $input) { id } }`,
);

const SHOWN_AT_FIRST = 30;

/** `cardId` is empty for every card. */
export function Names({ cardId }: { cardId: string }): ReactNode {
  const t = useMessages('community');
  const team = useMessages('team');
  const common = useMessages('common');
  const { locale, mayReview } = useTeam();
  const query = useTeamQuery(CommunityNames, { locale });
  const [add, remove] = [useTeamMutation(AddCardName), useTeamMutation(RemoveCardName)];
  const [text, setText] = useState('');
  const [nickname, setNickname] = useState(false);
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  const names = query.data?.communityNames.filter(({ card }) => !cardId || card.id === cardId) ?? [];
  const error = add.error ?? remove.error;
  return (
    <section className="panel stack" aria-label={t.names}>
      <h2>
        {t.names} <span className="count">{names.length}</span>
      </h2>
      {mayReview && cardId && (
        <form
          className="stack tight"
          onSubmit={(event) => {
            event.preventDefault();
            add.mutate({ input: { cardId, locale, text, nickname } }, { onSuccess: () => setText('') });
          }}
        >
          <TextField label={t.newName} lang={locale} required maxLength={200} value={text} onChange={setText} />
          <div className="row">
            <button type="submit" className="primary" disabled={add.isPending}>
              <Plus /> {t.addName}
            </button>
            <Checkbox label={t.asNickname} checked={nickname} onChange={setNickname} />
          </div>
        </form>
      )}
      {error && <Failure error={error} />}
      {remove.isSuccess && (
        <Notice tone="good">
          <span className="row" role="status">
            {team.removedTerm(remove.variables.input.text)}
            <button
              type="button"
              className="small"
              onClick={() => add.mutate(remove.variables, { onSuccess: remove.reset })}
            >
              {team.undo}
            </button>
          </span>
        </Notice>
      )}
      <Loaded query={query}>
        {() => (
          <ul className="entries">
            {names.slice(0, shown).map(({ card, ...name }) => (
              <li key={card.id + name.text}>
                <div className="section-head">
                  <span className="meta">
                    <strong lang={locale}>{name.text}</strong>
                    {name.nickname && <span className="badge">{t.nickname}</span>}
                    <CardLink card={card} lang={locale} />
                  </span>
                  {mayReview && (
                    <IconButton
                      icon={Trash2}
                      label={team.removeTerm(name.text)}
                      onClick={() => remove.mutate({ input: { ...name, locale, cardId: card.id } })}
                    />
                  )}
                </div>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      {names.length > shown && (
        <button type="button" className="quiet" onClick={() => setShown(shown * 4)}>
          {common.showMore}
        </button>
      )}
    </section>
  );
}
