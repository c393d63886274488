import { type ComponentProps, type ReactNode, useEffect, useEffectEvent } from 'react';

/** As in `Mod+Shift+Enter` or `Alt+KeyR`. Keys go by their place, so that they work in every keyboard layout. */
export type Shortcut = string;

const isMac = /Mac|iPhone|iPad/.test(navigator.platform);

// On a Mac, Option alone types characters; elsewhere Ctrl+Alt does, as AltGr.
const MODIFIERS: Record<string, string> = isMac ? { Mod: 'Meta', Alt: 'Control+Alt' } : { Mod: 'Control', Alt: 'Alt' };
const SIGNS: Record<string, string> = {
  ...(isMac ? { Meta: '⌘', Control: '⌃', Alt: '⌥', Shift: '⇧' } : { Control: 'Ctrl' }),
  Enter: '↵',
  ArrowUp: '↑',
  ArrowDown: '↓',
};

const keysOf = (shortcut: Shortcut): string[] =>
  shortcut.split('+').flatMap((key) => (MODIFIERS[key] ?? key).split('+'));
const keyName = (key: string): string => key.replace(/^(Key|Digit)/, '');

function isPressed(event: KeyboardEvent, shortcut: Shortcut): boolean {
  const keys = keysOf(shortcut);
  const held = { Control: event.ctrlKey, Meta: event.metaKey, Alt: event.altKey, Shift: event.shiftKey };
  const code = event.code === 'NumpadEnter' ? 'Enter' : event.code;
  return keys.at(-1) === code && Object.entries(held).every(([key, isHeld]) => keys.includes(key) === isHeld);
}

/** Listens on the whole page, typing fields included. A held key acts once. */
export function useShortcuts(actions: Record<Shortcut, (() => void) | undefined>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const action = Object.entries(actions).find(([shortcut]) => isPressed(event, shortcut))?.[1];
    if (!action || event.isComposing || event.defaultPrevented) return;
    event.preventDefault();
    if (!event.repeat) action();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);
}

export const ariaKeys = (shortcut: Shortcut): string => keysOf(shortcut).map(keyName).join('+');

export const keysText = (shortcut: Shortcut): string =>
  keysOf(shortcut)
    .map((key) => SIGNS[key] ?? keyName(key))
    .join(isMac ? '' : '+');

interface Props extends ComponentProps<'button'> {
  shortcut: Shortcut;
  onClick: () => void;
}

/** A button that a key presses too, and that says which. */
export function ShortcutButton({ shortcut, children, onClick, disabled, ...button }: Props): ReactNode {
  const press = (): void => void (disabled || onClick());
  useShortcuts({ [shortcut]: press });
  return (
    // Not `disabled`, which would drop the focus while a request is on its way.
    <button type="button" aria-keyshortcuts={ariaKeys(shortcut)} aria-disabled={disabled} onClick={press} {...button}>
      {children}
      <kbd aria-hidden>{keysText(shortcut)}</kbd>
    </button>
  );
}
