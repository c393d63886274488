import { askPieces } from '../game/choices.js';
import { fitsAnywhere } from '../game/counting.js';
import { say } from '../game/outcome.js';
import { putOntoBattlefield } from '../game/placing.js';
import { notice } from '../game/triggers.js';
import { reveal } from '../game/visibility.js';
import { send } from '../game/zones.js';
import { parseFilter } from '../oracle/filter.js';
import { NUMBER, numberOf } from '../oracle/words.js';
import { choose } from './phrases/objects.js';
import { introduce } from './phrases/pronouns.js';
import { clause, type Wording } from './wording.js';

const THEM = '(?:it|them|that card|those cards)';

export const searchLibrary: Wording = {
  pattern: clause(
    `search your library for (?:up to )?(${NUMBER}) (.+?)((?:,| and) reveal ${THEM})?(?:,? (?:and )?put ${THEM} (?:into your (hand|graveyard)|onto the battlefield( tapped)?)|(\\. Put one of them onto the battlefield tapped and the other into your hand)), then shuffle`,
  ),
  read([number, what = '', reveals, place, tapped, splits], text) {
    const filter = parseFilter(what);
    if (!filter || filter.zone) return undefined;
    const keep = introduce(text);
    return (run) => {
      const { game, you: player, source } = run;
      const library = game.in('LIBRARY', player);
      const options = library.filter((piece) => fitsAnywhere(game, filter, piece, player));
      const most = numberOf(number);
      const ids = options.map(({ id }) => id);
      const before = game.glimpses;
      game.glimpses = [...before, ...library.map((piece) => ({ piece, player }))];
      const found = askPieces(game, options, {
        player,
        // A player need not find a card with a stated quality.
        least: filter.tests.length > 0 ? 0 : most,
        most,
        usual: ids.length <= most ? ids : undefined,
        reason: say('chooseFor', { player, object: source, text: run.text }),
        note: say('takenAsFound', { player }),
        basis: 'searching',
      });
      game.glimpses = before;
      if (reveals) for (const piece of found) reveal(game, piece, player);
      const entering = splits ? choose(run, player, found, 1, 1) : place ? [] : found;
      putOntoBattlefield(game, entering, player, Boolean(tapped || splits));
      send(
        game,
        keep(run, found).filter((piece) => !entering.includes(piece)),
        place === 'graveyard' ? 'GRAVEYARD' : 'HAND',
      );
      game.cite('searching');
      game.assume('searchedAsListed', { player });
      notice(game, { on: 'library', by: player });
      return true;
    };
  },
};
