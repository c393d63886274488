import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { RulingFieldsFragment, ShownCardFragment } from '../generated/graphql.js';
import { useHoldings } from '../ui/holdings.js';
import { withParameters } from '../ui/hooks.js';
import { useFormats, useMessages } from '../ui/language.js';
import { Ruling } from '../ui/ruling.js';
import { Empty, Notice } from '../ui/states.js';
import { isEnglish, ReadingControls, useReading } from './reading.js';

export function RulingsByDate({ rulings }: { rulings: readonly RulingFieldsFragment[] }): ReactNode {
  const t = useMessages('lookup');
  const formats = useFormats();
  const { locale, withEnglish } = useReading();
  return [...new Set(rulings.map(({ date }) => date))].map((date) => (
    <div key={date} className="ruling-day">
      <h3>
        <time dateTime={date}>{formats.date(date)}</time>
      </h3>
      <ul className="rulings">
        {rulings
          .filter((ruling) => ruling.date === date)
          .map((ruling) => (
            <Ruling key={ruling.id} ruling={ruling} withEnglish={withEnglish && !isEnglish(locale)}>
              {ruling.passage.cardCount > 1 && <span>{t.onCards(ruling.passage.cardCount)}</span>}
              {ruling.isFallback && ruling.english && !isEnglish(locale) && (
                <Link href={withParameters('/translate/queue', { lang: locale, passage: ruling.passage.id })}>
                  {t.translateIt}
                </Link>
              )}
            </Ruling>
          ))}
      </ul>
    </div>
  ));
}

export function CardRulings({ card: { rulings, names } }: { card: ShownCardFragment }): ReactNode {
  const t = useMessages('lookup');
  const { locale } = useReading();
  const holdings = useHoldings();
  const lacksEnglish = rulings.some(({ isFallback, english }) => isFallback && !english);
  const translated = rulings.filter(({ isFallback }) => !isFallback).length;
  return (
    <section className="card-rulings">
      <div className="section-head">
        <h2>
          {t.rulings}{' '}
          <span className="count">
            {isEnglish(locale) || rulings.length === 0 ? rulings.length : t.translated(translated, rulings.length)}
          </span>
        </h2>
        <ReadingControls
          locales={names.map((name) => name.locale)}
          hasOriginals={rulings.some((ruling) => ruling.english && ruling.locale !== 'en')}
        />
      </div>
      {lacksEnglish && <Notice tone="info">{t.noEnglishRulings}</Notice>}
      <RulingsByDate rulings={rulings} />
      {rulings.length === 0 && (
        <Empty icon={BookOpen} title={t.noRulings}>
          {holdings && <p>{holdings.extent === 'all' ? t.noRulingsHint : t.noRulingsLoaded}</p>}
        </Empty>
      )}
    </section>
  );
}
