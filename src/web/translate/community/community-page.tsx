import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useParameters, useTitle, withParameters } from '../../ui/hooks.js';
import { useMessages } from '../../ui/language.js';
import { CardField } from '../scope-fields.js';
import { useTeam } from '../team.js';
import { Names } from './names.js';
import { Rulings } from './rulings.js';

export function CommunityPage(): ReactNode {
  const t = useMessages('community');
  const team = useMessages('team');
  const { locale, mayReview } = useTeam();
  const [parameters, change] = useParameters();
  const card = parameters.get('card') ?? '';
  useTitle(t.title);
  return (
    <div className="stack loose workspace-page">
      <div>
        <h1>{t.title}</h1>
        <p className="muted">{mayReview ? t.about : team.reviewersOnly}</p>
      </div>
      <div className="columns">
        <CardField bare value={card} onChange={(chosen) => change({ card: chosen })} />
        <p>
          {card && (
            <Link href={withParameters('/translate/queue', { lang: locale, kind: 'CARD_TEXT', card })}>
              {t.translateCard}
            </Link>
          )}
        </p>
      </div>
      <div className="columns">
        <Names cardId={card} />
        <Rulings cardId={card} />
      </div>
    </div>
  );
}
