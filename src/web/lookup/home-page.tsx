import { Languages, Layers, Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useOperation } from '../api/queries.js';
import { cardPath } from '../ui/card-link.js';
import { useTitle } from '../ui/hooks.js';
import { useMessages } from '../ui/language.js';
import { Failure, Notice } from '../ui/states.js';
import { CardSearch } from './card-search.js';
import { Overview } from './operations.js';
import { SampleCall } from './sample-call.js';

// All in the starter data: an English name, a Russian one, the start of one, and a typo.
const EXAMPLES = [['Abhorrent Oculus'], ['Световая форма', 'ru'], ['efreet weap'], ['fugitive codebraker']] as const;
const JOBS = [
  ['deck', Layers],
  ['judge', Scale],
  ['translate', Languages],
] as const;
// The smallest set has more.
const STARTER_CARDS_AT_MOST = 10;

export function HomePage(): ReactNode {
  const t = useMessages('lookup');
  const overview = useOperation(Overview, {});
  const stats = overview.data?.stats;
  useTitle(t.headline);
  return (
    <div className="page home">
      <section className="hero">
        <h1>{t.headline}</h1>
        <p className="tagline">{t.tagline}</p>
        <CardSearch focused />
        <p className="examples">
          <span className="muted">{t.examples}</span>
          {EXAMPLES.map(([name, lang]) => (
            <Link key={name} href={cardPath(name, lang)} lang={lang ?? 'en'} className="chip">
              {name}
            </Link>
          ))}
        </p>
        <p className="muted small stats">{stats && t.stats(stats.cards, stats.rulings)}</p>
        {overview.error && <Failure error={overview.error} retry={overview.refetch} />}
        {stats && stats.cards <= STARTER_CARDS_AT_MOST && (
          <Notice tone="info">
            {t.starterOnly} <code>npx unmorph sync</code>
          </Notice>
        )}
      </section>
      <SampleCall />
      <div className="jobs">
        {JOBS.map(([job, Icon]) => (
          <Link key={job} href={`/${job}`} className="panel job">
            <Icon />
            <h2>{t.jobs[job][0]}</h2>
            <p>{t.jobs[job][1]}</p>
          </Link>
        ))}
      </div>
    </div>
  );
}
