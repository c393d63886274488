import { botRoutes } from './bots/bots.js';
import { takingMachineDrafts } from './common/machine-drafts.js';
import { publicRoutes } from './common/public-routes.js';
import { deckRoutes } from './decks/decks.js';
import { feedRoutes } from './feed/feed.js';
import { judgeRoutes } from './judge/index.js';
import { localizationRoutes } from './localization/index.js';
import type { Routes } from './routes.js';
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
  publicRoutes(takingMachineDrafts(botRoutes)),
  publicRoutes(takingMachineDrafts(deckRoutes)),
  ...judgeRoutes,
  ...localizationRoutes,
];
