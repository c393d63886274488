import { mentionRoutes } from './bots/mentions.js';
import { rulingSearchRoutes } from './bots/ruling-search.js';
import { rulingRoutes } from './bots/rulings.js';
import { takingMachineDrafts } from './common/machine-drafts.js';
import { publicRoutes } from './common/public-routes.js';
import { deckRoutes } from './decks/decks.js';
import { feedRoutes } from './feed/feed.js';
import { judgeRoutes } from './judge/index.js';
import { localizationRoutes } from './localization/index.js';
import type { Routes } from './routes.js';
import { askRoutes } from './rulebook/ask.js';
import { ruleRoutes } from './rulebook/rules.js';
import { bulkDataRoutes } from './scryfall/bulk-data.js';
import { cardRoutes } from './scryfall/cards.js';
import { collectionRoutes } from './scryfall/collection.js';
import { migrationRoutes } from './scryfall/migrations.js';
import { referenceRoutes } from './scryfall/reference.js';
import { searchRoutes } from './scryfall/search.js';
import { setRoutes } from './scryfall/sets.js';

/** In the order of the OpenAPI document. */
export const REST_ROUTES: readonly Routes[] = [
  publicRoutes(takingMachineDrafts(cardRoutes)),
  publicRoutes(collectionRoutes),
  publicRoutes(searchRoutes),
  publicRoutes(setRoutes),
  publicRoutes(referenceRoutes),
  publicRoutes(migrationRoutes),
  publicRoutes(bulkDataRoutes),
  publicRoutes(feedRoutes),
  publicRoutes(takingMachineDrafts(rulingRoutes)),
  publicRoutes(takingMachineDrafts(mentionRoutes)),
  publicRoutes(rulingSearchRoutes),
  publicRoutes(ruleRoutes),
  publicRoutes(askRoutes),
  publicRoutes(takingMachineDrafts(deckRoutes)),
  ...judgeRoutes,
  ...localizationRoutes,
];
