import { type ReactNode, useState } from 'react';
import type { ShownCardFragment } from '../generated/graphql.js';
import { withParameters } from '../ui/hooks.js';
import { useFormats, useMessages } from '../ui/language.js';
import { RuleLink } from '../ui/rule-link.js';
import { useReading } from './reading.js';

const FORMATS = ['Standard', 'Pioneer', 'Modern', 'Legacy', 'Vintage', 'Commander', 'Pauper', 'Historic'];
const TONES: Record<string, string> = { legal: 'good', banned: 'bad', restricted: 'warn' };

/** Images are on another host. They take no room until one has come, so that without internet nothing is amiss. */
export function CardImages({ card }: { card: ShownCardFragment }): ReactNode {
  const [loaded, setLoaded] = useState(false);
  const images = [...new Set([card.image, card.backImage])].filter((image) => image != null);
  return (
    <div className="card-images" hidden={!loaded}>
      {images.map((image) => (
        <img key={image} src={image} alt={card.name} width={488} height={680} onLoad={() => setLoaded(true)} />
      ))}
    </div>
  );
}

export function CardFacts({ card }: { card: ShownCardFragment }): ReactNode {
  const t = useMessages('lookup');
  const formats = useFormats();
  const { locale } = useReading();
  const statuses = new Map(card.legalities.map(({ format, status }) => [format, status]));
  const otherNames = [
    ...card.names.slice(1).map((name) => ({ ...name, kind: name.printed ? '' : t.communityName })),
    ...card.nicknames.map((name) => ({ ...name, kind: t.nickname })),
  ];
  const address = (format: string): string => withParameters('/rulings', { card: card.id, lang: locale, format });
  return (
    <div className="stack card-facts">
      {card.keywordRules.length > 0 && (
        <p className="row small muted">
          {t.keywordRules}
          {card.keywordRules.map(({ keyword, rule }) => (
            <RuleLink key={keyword} number={rule.number} lang={locale}>
              <span lang="en">{keyword}</span>
            </RuleLink>
          ))}
        </p>
      )}
      {statuses.size > 0 && (
        <ul className="legalities" aria-label={t.legalities}>
          {FORMATS.map((format) => {
            const status = statuses.get(format.toLowerCase()) ?? 'not_legal';
            return (
              <li key={format}>
                <span className={`badge ${TONES[status] ?? ''}`}>{t.legality[status] ?? status}</span> {format}
              </li>
            );
          })}
        </ul>
      )}
      {otherNames.length > 0 && (
        <details>
          <summary>
            {t.otherNames} <span className="count">{otherNames.length}</span>
          </summary>
          <ul className="other-names">
            {otherNames.map((name) => (
              <li key={`${name.locale} ${name.text} ${name.kind}`}>
                <span lang={name.locale}>{name.text}</span>
                <small>
                  {formats.languageName(name.locale)}
                  {name.kind && `, ${name.kind}`}
                </small>
              </li>
            ))}
          </ul>
        </details>
      )}
      <p className="row small muted">
        {t.asData} <a href={address('json')}>JSON</a> <a href={address('markdown')}>Markdown</a>
        <a href={address('text')}>{t.asText}</a>
      </p>
    </div>
  );
}
