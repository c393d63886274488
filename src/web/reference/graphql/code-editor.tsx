import { autocompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { Compartment, EditorState, type Extension } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';

const COLORS = HighlightStyle.define([
  { tag: [tags.keyword, tags.definitionKeyword, tags.bool, tags.null], color: 'var(--bad)' },
  { tag: tags.propertyName, color: 'var(--accent)' },
  { tag: tags.string, color: 'var(--good)' },
  { tag: [tags.number, tags.variableName, tags.special(tags.name)], color: 'var(--warn)' },
  { tag: [tags.attributeName, tags.typeName, tags.atom], color: 'var(--blue)' },
  { tag: [tags.comment, tags.punctuation], color: 'var(--muted)' },
]);

const THEME = EditorView.theme({
  '&': { height: '100%', fontSize: '0.8125rem' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.6', overflow: 'auto' },
  '.cm-content': { padding: '0.6rem 0.5rem', caretColor: 'var(--text) !important' },
  '.cm-tooltip': {
    border: '1px solid var(--edge) !important',
    borderRadius: '6px',
    background: 'var(--surface) !important',
    boxShadow: 'var(--shadow-high)',
  },
  '.cm-tooltip-autocomplete li[aria-selected]': { background: 'var(--accent-solid) !important' },
});

// Ctrl+Enter is left to the page, which runs the query with it.
const KEYS = [...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap].filter(({ key }) => key !== 'Mod-Enter');
const EDITING = [history(), indentOnInput(), bracketMatching(), closeBrackets(), autocompletion(), keymap.of(KEYS)];

interface Props {
  label: string;
  value: string;
  /** Keep its identity between renders. */
  language: Extension;
  /** Without it, the text is read-only. */
  onChange?: (value: string) => void;
}

export function CodeEditor({ label, value, language, onChange }: Props): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView>();
  const [settings] = useState(() => new Compartment());
  const report = useEffectEvent((text: string) => text !== value && onChange?.(text));
  const isReadOnly = !onChange;

  useEffect(() => {
    const element = host.current as HTMLElement;
    // In a shadow root CodeMirror adopts its style sheet; elsewhere it adds a <style>, which the page's policy forbids.
    const root = element.shadowRoot ?? element.attachShadow({ mode: 'open' });
    const listener = EditorView.updateListener.of(
      ({ docChanged, state }) => docChanged && report(state.doc.toString()),
    );
    const extensions = [THEME, syntaxHighlighting(COLORS), EditorView.lineWrapping, listener, settings.of([])];
    const created = new EditorView({ root, parent: root, extensions });
    setView(created);
    return () => created.destroy();
  }, [settings]);

  useEffect(() => {
    const attributes = EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' });
    const mode = isReadOnly ? EditorState.readOnly.of(true) : EDITING;
    view?.dispatch({ effects: settings.reconfigure([attributes, language, mode]) });
  }, [view, settings, label, language, isReadOnly]);

  useEffect(() => {
    if (!view || view.state.doc.toString() === value) return;
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: value }, selection: { anchor: 0 } });
    view.scrollDOM.scrollTop = 0;
  }, [view, value]);

  return <div className="code-editor" ref={host} />;
}
