import { Check, Copy } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useMessages } from './language.js';

const SHOWN_FOR_MS = 2000;

export function CopyButton({ text, label }: { text: string; label?: string }): ReactNode {
  const t = useMessages('common');
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    const timer = copied ? setTimeout(() => setCopied(false), SHOWN_FOR_MS) : undefined;
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
    } catch {
      // A page served over plain HTTP from another machine has no clipboard.
      prompt(t.copyByHand, text);
    }
  }

  return (
    <button type="button" onClick={copy} aria-live="polite">
      {copied ? <Check /> : <Copy />}
      {copied ? t.copied : (label ?? t.copy)}
    </button>
  );
}
