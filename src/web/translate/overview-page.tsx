import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { graphql } from '../api/operation.js';
import { useTitle, withParameters } from '../ui/hooks.js';
import { useFormats, useMessages } from '../ui/language.js';
import { Loaded } from '../ui/states.js';
import { Bar, LanguageCoverage, SetCoverage } from './coverage.js';
import { Drafting } from './drafting.js';
import { useDrafts } from './editor/drafts.js';
import { STATUS_TONES } from './parts.js';
import { QueueCounts } from './queue/operations.js';
import { useTeam, useTeamQuery } from './team.js';

const LocaleCoverage = graphql(`
  query LocaleCoverage($locale: Locale!) {
    coverage(locale: $locale) { rulings translatedRulings passages translatedPassages }
  }
`);

function Figure({ label, part, whole }: { label: string; part: number; whole: number }): ReactNode {
  const t = useMessages('team');
  const formats = useFormats();
  return (
    <div className="panel figure">
      <span className="muted small">{label}</span>
      <p>
        <strong>{formats.share(part, whole)}</strong>{' '}
        <span className="muted">{t.outOf(formats.number(part), formats.number(whole))}</span>
      </p>
      <Bar part={part} whole={whole} label={label} />
    </div>
  );
}

function Work(): ReactNode {
  const t = useMessages('team');
  const formats = useFormats();
  const { locale } = useTeam();
  return (
    <section className="panel stack">
      <h2>{t.work}</h2>
      <Loaded query={useTeamQuery(QueueCounts, { locale, filter: {} })}>
        {({ translationQueue }) => (
          <ul className="work">
            {translationQueue.counts.map(({ status, count }) => (
              <li key={status}>
                <Link href={withParameters('/translate/queue', { lang: locale, status })}>
                  <span className={`dot ${STATUS_TONES[status]}`} />
                  {t.statuses[status]} <strong>{formats.number(count)}</strong>
                </Link>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </section>
  );
}

function Unsaved(): ReactNode {
  const t = useMessages('team');
  const { locale } = useTeam();
  const drafts = useDrafts();
  if (drafts.length === 0) return null;
  return (
    <section className="panel stack">
      <h2>{t.unsaved}</h2>
      <ul className="stack tight small">
        {drafts.map(({ passageId, cardId, text }) => (
          <li key={`${passageId} ${cardId}`} className="clamped" lang={locale}>
            <Link href={withParameters('/translate/queue', { lang: locale, passage: passageId, own: cardId })}>
              {text.trim() || '…'}
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function OverviewPage(): ReactNode {
  const t = useMessages('team');
  const { locale } = useTeam();
  const language = useFormats().languageName(locale);
  useTitle(`${t.translate}: ${language}`);
  return (
    <div className="stack loose workspace-page">
      <div className="section-head">
        <div>
          <h1>{language}</h1>
          <p className="muted">{t.queueHint}</p>
        </div>
        <Link className="button primary" href={withParameters('/translate/queue', { lang: locale })}>
          {t.openQueue} <ArrowRight />
        </Link>
      </div>
      <Loaded query={useTeamQuery(LocaleCoverage, { locale })}>
        {({ coverage }) => (
          <div className="columns">
            <Figure label={t.rulingsTranslated} part={coverage.translatedRulings} whole={coverage.rulings} />
            <Figure label={t.passagesTranslated} part={coverage.translatedPassages} whole={coverage.passages} />
          </div>
        )}
      </Loaded>
      <div className="overview">
        <div className="stack loose">
          <Unsaved />
          <Work />
          <Drafting />
          <LanguageCoverage />
        </div>
        <SetCoverage locale={locale} />
      </div>
    </div>
  );
}
