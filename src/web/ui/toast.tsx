import { CircleCheck } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';

const SHOWN_FOR_MS = 4000;

/** Shows each new object for a moment, even if its text is that of the last. */
export function Toast({ news }: { news: { text: string } | undefined }): ReactNode {
  const [expired, setExpired] = useState<object>();
  useEffect(() => {
    const timer = setTimeout(() => setExpired(news), SHOWN_FOR_MS);
    return () => clearTimeout(timer);
  }, [news]);
  return (
    <div className="toast" role="status">
      {news && news !== expired && (
        <p>
          <CircleCheck /> {news.text}
        </p>
      )}
    </div>
  );
}
