import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useCombobox } from 'downshift';
import { Search } from 'lucide-react';
import { type ReactNode, type Ref, useEffect, useState } from 'react';
import { graphql } from '../api/operation.js';
import { request } from '../api/request.js';
import { useDebounced } from './hooks.js';
import { useMessages } from './language.js';
import { ManaText } from './mana.js';

export const MAX_NAME_LENGTH = 200;

const Completions = graphql(`
  query Completions($prefix: String!, $locale: Locale) { autocomplete(prefix: $prefix, locale: $locale, first: 8) }
`);

const CompletedCards = graphql(`
  query CompletedCards($names: [String!]!, $locale: Locale) {
    findCards(names: $names, locale: $locale) { card { name manaCost } }
  }
`);

interface Suggestion {
  name: string;
  card?: { name: string; manaCost?: string | null } | null;
}

async function suggest(prefix: string, locale: string | undefined, signal: AbortSignal): Promise<Suggestion[]> {
  const { autocomplete: names } = await request(Completions, { prefix, locale }, { signal });
  if (names.length === 0) return [];
  const { findCards } = await request(CompletedCards, { names, locale }, { signal });
  return names.map((name, index) => ({ name, card: findCards[index]?.card }));
}

interface Props {
  label: string;
  placeholder?: string;
  locale?: string;
  /** Gets a suggestion, or whatever was typed before Enter. */
  onPick: (name: string) => void;
  inputRef?: Ref<HTMLInputElement>;
  /** For a box that takes more than names. `onPick` then gets suggestions alone. */
  search?: {
    maxLength: number;
    /** Shown where no name fits. */
    hint: string;
    /** What the page shows the results of. It stays in the box, to be changed. */
    current: string;
    onEnter: (text: string) => void;
  };
}

export function CardPicker({ label, placeholder = label, locale, onPick, inputRef, search }: Props): ReactNode {
  const t = useMessages('common');
  const current = search?.current ?? '';
  const [typed, setTyped] = useState(current);
  useEffect(() => setTyped(current), [current]);
  const prefix = useDebounced(typed.trim(), 60);
  const { data, isPlaceholderData } = useQuery({
    queryKey: ['suggestions', prefix, locale],
    queryFn: ({ signal }) => (prefix && prefix.length <= MAX_NAME_LENGTH ? suggest(prefix, locale, signal) : []),
    placeholderData: keepPreviousData,
  });
  const items = typed.trim() ? (data ?? []) : [];

  function pick(name: string, take = onPick): void {
    setTyped(current);
    box.closeMenu();
    take(name);
  }

  const box = useCombobox({
    items,
    inputValue: typed,
    selectedItem: null,
    itemToString: (item) => item?.name ?? '',
    onStateChange({ type, selectedItem }) {
      if (type === useCombobox.stateChangeTypes.InputKeyDownEscape && !box.isOpen) setTyped('');
      if (selectedItem && type !== useCombobox.stateChangeTypes.InputBlur) pick(selectedItem.name);
    },
  });
  const isOpen = box.isOpen && items.length > 0;
  const foundNothing =
    box.isOpen && prefix !== '' && prefix === typed.trim() && !isPlaceholderData && data?.length === 0;

  return (
    <div className="picker">
      <Search />
      <input
        {...box.getInputProps({
          ref: inputRef,
          placeholder,
          maxLength: search?.maxLength ?? MAX_NAME_LENGTH,
          spellCheck: false,
          enterKeyHint: 'search',
          'aria-label': label,
          'aria-expanded': isOpen,
          onChange: ({ currentTarget }) => setTyped(currentTarget.value),
          onKeyDown({ key, nativeEvent }) {
            const isChoosing = nativeEvent.isComposing || (box.isOpen && items[box.highlightedIndex]);
            if (key === 'Enter' && typed.trim() && !isChoosing) pick(typed.trim(), search?.onEnter);
          },
        })}
      />
      <ul className="picker-menu" hidden={!isOpen} {...box.getMenuProps({ 'aria-label': t.suggestions })}>
        {isOpen &&
          items.map((item, index) => (
            <li key={item.name} {...box.getItemProps({ item, index })}>
              <span>{item.name}</span>
              {item.card && item.card.name !== item.name && <small lang="en">{item.card.name}</small>}
              <span className="cost" aria-hidden>
                <ManaText text={item.card?.manaCost ?? ''} />
              </span>
            </li>
          ))}
      </ul>
      {foundNothing && <p className="picker-menu muted">{search?.hint ?? t.noSuggestions}</p>}
    </div>
  );
}
