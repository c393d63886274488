import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useRef } from 'react';
import { request } from '../../api/request.js';
import { useFormats, useMessages } from '../../ui/language.js';
import { ariaKeys, keysText, useShortcuts } from '../../ui/shortcuts.js';
import { Failure } from '../../ui/states.js';
import { readStored, useStored } from '../../ui/stored.js';
import { personalKey, refreshAfterWrite, useTeam } from '../team.js';
import { AddComment } from './operations.js';
import type { Passage } from './use-passage.js';

const SHORTCUT = 'Alt+KeyM';

function CommentForm({ passageId }: { passageId: string }): ReactNode {
  const t = useMessages('editor');
  const team = useTeam();
  const { token, locale } = team;
  const key = personalKey('comment', team) + passageId;
  const [typed, setTyped] = useStored(key);
  const field = useRef<HTMLTextAreaElement>(null);
  const add = useMutation({
    mutationFn: (text: string) => request(AddComment, { input: { passageId, locale, text } }, { token }),
    onSuccess(_, text) {
      if (readStored(key) === text) setTyped(null);
      void refreshAfterWrite();
    },
  });
  useShortcuts({ [SHORTCUT]: () => field.current?.focus() });
  const send = (): void => void (typed?.trim() && !add.isPending && add.mutate(typed));
  return (
    <div className="stack tight">
      <textarea
        ref={field}
        rows={2}
        aria-label={t.comment}
        aria-keyshortcuts={ariaKeys(SHORTCUT)}
        placeholder={`${t.commentHint} (${keysText(SHORTCUT)})`}
        value={typed ?? ''}
        onChange={({ target }) => setTyped(target.value || null)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
          // Here the key sends the comment, and leaves the translation alone.
          event.preventDefault();
          send();
        }}
      />
      {add.error && <Failure error={add.error} />}
      {typed && (
        <button type="button" aria-disabled={add.isPending} onClick={send}>
          {t.send} <kbd aria-hidden>{keysText('Mod+Enter')}</kbd>
        </button>
      )}
    </div>
  );
}

export function Comments({ passage: { id, comments } }: { passage: Passage }): ReactNode {
  const t = useMessages('editor');
  const formats = useFormats();
  const { mayWrite } = useTeam();
  return (
    <section className="panel stack comments">
      <h2>
        {t.comments} <span className="count">{comments.length}</span>
      </h2>
      <ol className="entries">
        {comments.map((comment) => (
          <li key={comment.id}>
            <span className="meta">
              <strong>{comment.author}</strong>
              <time dateTime={comment.createdAt}>{formats.moment(comment.createdAt)}</time>
            </span>
            <p dir="auto">{comment.text}</p>
          </li>
        ))}
      </ol>
      {mayWrite && <CommentForm passageId={id} />}
    </section>
  );
}
