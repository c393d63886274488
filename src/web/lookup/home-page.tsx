import { Languages, Layers, Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useOperation } from '../api/queries.js';
import { cardPath } from '../ui/card-link.js';
import { Overview, useHoldings } from '../ui/holdings.js';
import { useTitle } from '../ui/hooks.js';
import { useFormats, useMessages } from '../ui/language.js';
import { rulePath } from '../ui/rule-link.js';
import { Failure } from '../ui/states.js';
import { CardSearch } from './card-search.js';
import { SampleCall } from './sample-call.js';
import { searchPath } from './typed.js';

const example = (text: string, pathOf: (text: string) => string, lang = 'en'): Example => ({
  text,
  path: pathOf(text),
  lang,
});

interface Example {
  text: string;
  path: string;
  lang: string;
}

// All in the starter data: an English name, a Russian one, a typo, and a search.
const EXAMPLES = [
  example('Abhorrent Oculus', cardPath),
  example('Световая форма', cardPath, 'ru'),
  example('fugitive codebraker', cardPath),
  example('kw:disguise', searchPath),
];
const RULES_EXAMPLES = [example('702.37', rulePath), example('Can I respond to unmorphing?', searchPath)];
const JOBS = [
  ['deck', Layers],
  ['judge', Scale],
  ['translate', Languages],
] as const;

export function HomePage(): ReactNode {
  const t = useMessages('lookup');
  const formats = useFormats();
  const overview = useOperation(Overview, {});
  const holdings = useHoldings();
  const examples = holdings?.editions.length ? [...EXAMPLES, ...RULES_EXAMPLES] : EXAMPLES;
  useTitle(t.headline);
  return (
    <div className="page home">
      <section className="hero">
        <h1>{t.headline}</h1>
        <p className="tagline">{t.tagline}</p>
        <CardSearch focused />
        <p className="examples">
          <span className="muted">{t.examples}</span>
          {examples.map(({ text, path, lang }) => (
            <Link key={text} href={path} lang={lang} className="chip">
              {text}
            </Link>
          ))}
        </p>
        <p className="muted small stats">
          {holdings && t.stats(holdings.cards, holdings.rulings)}
          {holdings?.editions[0] && (
            <>
              {' '}
              · <Link href={rulePath('')}>{t.rulesOf(formats.date(holdings.editions[0]))}</Link>
            </>
          )}
        </p>
        {overview.error && <Failure error={overview.error} retry={overview.refetch} />}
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
