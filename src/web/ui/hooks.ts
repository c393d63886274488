import { useEffect, useState } from 'react';
import { useSearchParams } from 'wouter';
import { usePathname } from 'wouter/use-browser-location';

export function useDebounced<Value>(value: Value, milliseconds: number): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), milliseconds);
    return () => clearTimeout(timer);
  }, [value, milliseconds]);
  return settled;
}

export function useTitle(title: string | undefined): void {
  useEffect(() => {
    document.title = title ? `${title} · Unmorph` : 'Unmorph';
  }, [title]);
}

export type ParameterChanges = Record<string, string | null | undefined>;

export function withParameters(path: string, changes: ParameterChanges, base = ''): string {
  const parameters = new URLSearchParams(base);
  for (const [name, value] of Object.entries(changes))
    if (value) parameters.set(name, value);
    else parameters.delete(name);
  return parameters.size > 0 ? `${path}?${parameters}` : path;
}

/** The address's query, and a way to change it that leaves no step for Back to retrace. */
export function useParameters(): [URLSearchParams, (changes: ParameterChanges) => void] {
  // Only for the re-rendering: the router's own copy is decoded twice, which spoils a typed %.
  useSearchParams();
  const change = (changes: ParameterChanges): void =>
    history.replaceState(null, '', withParameters(location.pathname, changes, location.search) + location.hash);
  return [new URLSearchParams(location.search), change];
}

/** What follows `start` in the address. The router's own path is half decoded, which would lose a name's % or ?. */
export function usePathAfter(start: string): string {
  const rest = usePathname().slice(start.length);
  try {
    return decodeURIComponent(rest);
  } catch {
    return rest;
  }
}
