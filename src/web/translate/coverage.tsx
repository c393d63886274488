import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { graphql } from '../api/operation.js';
import { useOperation } from '../api/queries.js';
import { TextField } from '../ui/fields.js';
import { withParameters } from '../ui/hooks.js';
import { useFormats, useMessages } from '../ui/language.js';
import { Segmented } from '../ui/segmented.js';
import { Loaded } from '../ui/states.js';

const SETS_AT_FIRST = 14;

const CoverageByLanguage = graphql(`
  query CoverageByLanguage { translationLocales { locale coverage { rulings translatedRulings } } }
`);

const CoverageBySet = graphql(`
  query CoverageBySet($locale: Locale!) {
    coverageBySet(locale: $locale) { code name coverage { rulings translatedRulings } }
    sets { code }
  }
`);

export function Bar({ part, whole, label }: { part: number; whole: number; label: string }): ReactNode {
  return <progress className={part > 0 ? 'bar begun' : 'bar'} value={part} max={whole || 1} aria-label={label} />;
}

interface Row {
  name: string;
  href: string;
  code: string;
  coverage: { rulings: number; translatedRulings: number };
}

function Chart({ rows }: { rows: readonly Row[] }): ReactNode {
  const t = useMessages('team');
  const formats = useFormats();
  return (
    <ul className="chart">
      {rows.map(({ name, href, code, coverage: { rulings, translatedRulings } }) => (
        <li key={code}>
          <Link href={href}>{name}</Link>
          <Bar part={translatedRulings} whole={rulings} label={name} />
          <strong>{formats.share(translatedRulings, rulings)}</strong>
          <small>{t.outOf(formats.number(translatedRulings), formats.number(rulings))}</small>
        </li>
      ))}
    </ul>
  );
}

export function LanguageCoverage(): ReactNode {
  const t = useMessages('team');
  const formats = useFormats();
  const rows = useOperation(CoverageByLanguage, {}).data?.translationLocales.map(({ locale, coverage }) => ({
    name: formats.languageName(locale),
    href: withParameters('/translate', { lang: locale }),
    code: locale,
    coverage,
  }));
  if (!rows?.length) return null;
  return (
    <section className="panel stack">
      <h2>{t.byLanguage}</h2>
      <Chart rows={rows} />
    </section>
  );
}

export function SetCoverage({ locale }: { locale: string }): ReactNode {
  const t = useMessages('team');
  const common = useMessages('common');
  const query = useOperation(CoverageBySet, { locale });
  const [typed, setTyped] = useState('');
  const [order, setOrder] = useState<'share' | 'date'>('share');
  const [shown, setShown] = useState(SETS_AT_FIRST);
  const ages = new Map(query.data?.sets.map(({ code }, index) => [code, index]));
  const rank = ({ code, coverage }: Row): number =>
    order === 'date' ? (ages.get(code) ?? ages.size) : -coverage.translatedRulings / (coverage.rulings || 1);
  const rows = (query.data?.coverageBySet ?? [])
    .map(({ code, name, coverage }) => ({
      name: name ?? code.toUpperCase(),
      href: withParameters('/translate/queue', { lang: locale, set: code }),
      code,
      coverage,
    }))
    .filter(({ code, name }) => `${code} ${name}`.toLowerCase().includes(typed.trim().toLowerCase()))
    .sort((a, b) => rank(a) - rank(b));
  const orders = [
    ['share', t.mostTranslated],
    ['date', t.newest],
  ] as const;
  return (
    <section className="panel stack">
      <div className="section-head">
        <h2>{t.bySet}</h2>
        <div className="row">
          <TextField bare type="search" label={t.findSet} value={typed} onChange={setTyped} />
          <Segmented label={t.setOrder} value={order} options={orders} onChange={setOrder} />
        </div>
      </div>
      <Loaded query={query}>
        {() => (rows.length > 0 ? <Chart rows={rows.slice(0, shown)} /> : <p className="muted">{t.noSets}</p>)}
      </Loaded>
      {rows.length > shown && (
        <button type="button" className="quiet" onClick={() => setShown(shown * 3)}>
          {common.showMore}
        </button>
      )}
    </section>
  );
}
