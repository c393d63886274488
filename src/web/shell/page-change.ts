import { type RefObject, useEffect, useRef } from 'react';

/** Does on a new address what a page load would: starts at the top, and moves the focus to the content. */
export function usePageChange(path: string): RefObject<HTMLElement | null> {
  const content = useRef<HTMLElement>(null);
  const shown = useRef(path);
  useEffect(() => {
    if (shown.current === path) return;
    shown.current = path;
    scrollTo(0, 0);
    if (!content.current?.contains(document.activeElement)) content.current?.focus({ preventScroll: true });
  }, [path]);
  return content;
}
