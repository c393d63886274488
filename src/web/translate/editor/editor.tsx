import { SearchX, Sparkles } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useFormats, useMessages } from '../../ui/language.js';
import { ShortcutButton } from '../../ui/shortcuts.js';
import { Empty, Failure, Loaded } from '../../ui/states.js';
import { StatusBadge } from '../parts.js';
import { useTeam } from '../team.js';
import { Actions } from './actions.js';
import { Alerts } from './alerts.js';
import { CarryingCards, OwnWordings } from './cards.js';
import { Checks } from './checks.js';
import { Comments } from './comments.js';
import { moveDraft, type Place, readDraft } from './drafts.js';
import { History } from './history.js';
import { Insertions, Source } from './source.js';
import { SuggestionList } from './suggestions.js';
import { type Editing, type EditingEvents, useEditing } from './use-editing.js';
import { type Passage, usePassage } from './use-passage.js';

interface Props extends EditingEvents {
  place: Place;
  /** Buttons that move along the queue. */
  steps: ReactNode;
  takesFocus: boolean;
  /** For a sheet's unlinked paragraph: the text to correct. */
  sheetText?: string;
}

function Standing({ passage: { translation }, editing }: { passage: Passage; editing: Editing }): ReactNode {
  const t = useMessages('editor');
  const team = useMessages('team');
  if (editing.pending)
    return (
      <span className="meta" role="status">
        {editing.pending === 'draft' ? t.drafting : t.saving}
      </span>
    );
  if (editing.isChanged)
    return (
      <span className="meta">
        {t.unsaved}
        <button type="button" className="quiet small" onClick={editing.discard}>
          {team.discard}
        </button>
      </span>
    );
  if (!translation) return null;
  const { version, author, published, source } = translation;
  return (
    <span className="meta">
      {source.kind === 'MACHINE' && <span className="badge warn">{t.machineText}</span>}
      {t.versionBy(version, author)}
      {published && published.version !== version && `; ${t.readersGet(published.version)}`}
    </span>
  );
}

function Workplace({
  passage,
  place,
  steps,
  takesFocus,
  sheetText,
  engine,
  ...events
}: Props & { passage: Passage; engine: string | null }): ReactNode {
  const t = useMessages('editor');
  const team = useMessages('team');
  const formats = useFormats();
  const { locale, mayWrite } = useTeam();
  const editing = useEditing(place, passage, events, sheetText);
  const field = useRef<HTMLTextAreaElement>(null);
  const { translation, english } = passage;
  const ownCard = place.cardId && (translation?.card ?? passage.cards.find(({ id }) => id === place.cardId));

  useEffect(() => {
    const area = field.current;
    // Unasked, it takes the focus from nothing else, such as a filter being typed in.
    if (!area || !(takesFocus || document.activeElement?.matches('body, main'))) return;
    area.focus({ preventScroll: true });
    area.setSelectionRange(area.value.length, area.value.length);
    if (area.form && area.form.getBoundingClientRect().top < 0) area.form.scrollIntoView();
  }, [takesFocus]);

  // A button that settles a conflict, or takes a rejection's note, goes away with the focus on it.
  const standing = [translation?.version, translation?.state, editing.isChanged].join();
  useEffect(() => {
    const isLost = document.activeElement === document.body && !matchMedia('(pointer: coarse)').matches;
    if (standing && isLost) field.current?.focus({ preventScroll: true });
  }, [standing]);

  function insert(text: string, { replacing = false } = {}): void {
    const area = field.current;
    if (!area || !mayWrite) return;
    area.focus();
    if (replacing) area.select();
    // Deprecated, but the only way to insert text that Ctrl+Z can take back.
    if (document.execCommand('insertText', false, text)) return;
    editing.type(area.value.slice(0, area.selectionStart) + text + area.value.slice(area.selectionEnd));
  }
  const replace = (text: string): void => insert(text, { replacing: true });

  return (
    <div className="editor">
      <div className="stack">
        <form className="panel stack" aria-label={t.editor} onSubmit={(event) => event.preventDefault()}>
          <div className="section-head">
            <span className="meta">
              <StatusBadge
                status={
                  translation?.state ??
                  (english === null ? 'UNLINKED' : passage.importedText ? 'APPROVED' : 'UNTRANSLATED')
                }
              />
              {ownCard
                ? t.onlyFor(ownCard.name)
                : (passage.cardCount === 0 && passage.place) || t.onCards(passage.cardCount)}
              {ownCard && (
                <button type="button" className="link" onClick={() => events.onMove({ passageId: passage.id })}>
                  {t.toShared}
                </button>
              )}
            </span>
            {steps}
          </div>
          <div className="stack tight">
            <div className="section-head">
              <h2 className="label">{team.english}</h2>
              {english && mayWrite && (
                <span className="row">
                  {engine && !translation && !place.cardId && !editing.text && (
                    <ShortcutButton
                      shortcut="Alt+KeyG"
                      className="quiet small"
                      title={engine}
                      onClick={() => editing.run({ kind: 'draft', goOn: false })}
                    >
                      <Sparkles /> {t.machineDraft}
                    </ShortcutButton>
                  )}
                  <ShortcutButton shortcut="Alt+KeyC" className="quiet small" onClick={() => replace(english)}>
                    {t.copySource}
                  </ShortcutButton>
                </span>
              )}
            </div>
            <Source passage={passage} />
          </div>
          <Alerts passage={passage} editing={editing} />
          <div className="stack tight">
            <div className="section-head">
              <label className="label" htmlFor="translation">
                {t.translation}: {formats.languageName(locale)}
              </label>
              <Standing passage={passage} editing={editing} />
            </div>
            <textarea
              id="translation"
              ref={field}
              rows={5}
              lang={locale}
              dir="auto"
              readOnly={!mayWrite}
              aria-describedby="checks"
              value={editing.text}
              onChange={({ target }) => editing.type(target.value)}
            />
          </div>
          <Checks passageId={passage.id} editing={editing} />
          {editing.error && <Failure error={editing.error}>{editing.isChanged && t.textIsKept}</Failure>}
          {mayWrite && <Actions passage={passage} editing={editing} onSettled={() => field.current?.focus()} />}
        </form>
        <SuggestionList passageId={passage.id} onUse={replace} />
        {!place.cardId && <OwnWordings passage={passage} editing={editing} onUse={replace} onOpen={events.onMove} />}
        <History translation={translation} editing={editing} onUse={replace} />
      </div>
      <div className="stack">
        <Insertions passage={passage} onInsert={insert} />
        <Comments passage={passage} />
        <CarryingCards passage={passage} cardId={place.cardId} />
      </div>
    </div>
  );
}

export function Editor(props: Props): ReactNode {
  const t = useMessages('editor');
  const team = useTeam();
  const { place, onMove } = props;
  const query = usePassage(place);
  const passageId = query.data?.passage?.id ?? place.passageId;
  const isReworded = passageId !== place.passageId;

  useEffect(() => {
    if (!isReworded) return;
    moveDraft(team, place, passageId);
    onMove({ ...place, passageId });
  });

  return (
    <Loaded query={query}>
      {({ passage, translationEngine }) =>
        passage ? (
          !isReworded && <Workplace {...props} passage={passage} engine={translationEngine} />
        ) : (
          <div className="editor">
            <Empty icon={SearchX} title={t.gone}>
              <p>{t.goneHint}</p>
              <p lang={team.locale}>{readDraft(team, place)?.text}</p>
              {props.steps}
            </Empty>
          </div>
        )
      }
    </Loaded>
  );
}
