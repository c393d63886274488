// Reads which objects an instruction is about.
import { askPieces } from '../../game/choices.js';
import { fitsAnywhere } from '../../game/counting.js';
import { halt, needsInfo, say } from '../../game/outcome.js';
import { NONE, type Piece } from '../../game/pieces.js';
import { type Filter, parseFilter } from '../../oracle/filter.js';
import { NUMBER, numberOf } from '../../oracle/words.js';
import type { Noun, Reading, Resolution } from '../wording.js';
import { owners } from './players.js';
import { HOST, introduce, it, mention, SELF } from './pronouns.js';
import { addTarget, parseTarget } from './targets.js';

const THAT =
  /^(?:them|they|(?:that|(?:each of )?those) (?:creature|card|permanent|spell|token|artifact|land|enchantment)s?|each of them|the token|a card you put into your graveyard this way)$/i;
const TOP = new RegExp(`^the top (?:(${NUMBER}|X) cards|card) of (.+) library$`, 'i');
const CHOSEN = new RegExp(`^(?:(up to )?(${NUMBER}) |(any number of) |(?=another ))(.+)$`, 'i');
const NAMESAKES = /^(target [\w ]+?) and (?:all|each) other (\w+) with the same name as that \w+$/i;
const PLACE = /^(.+?) (?:from|in) (your|their|a|all|[\w ]+'s) (graveyard|hand)s?$/;

/** Those that fit. An unknown card that might fit too stops the action, unless it is a permanent. */
export function fitting(run: Resolution, pieces: readonly Piece[], filter: Filter, source?: Piece): Piece[] {
  return pieces.filter((piece) => {
    const fits = fitsAnywhere(run.game, filter, piece, run.you, source);
    return fits ?? (piece.zone !== 'BATTLEFIELD' && halt(needsInfo(piece, 'resolving')));
  });
}

export function choose(
  run: Resolution,
  player: string,
  pieces: readonly Piece[],
  least: number,
  most: number,
): Piece[] {
  if (run.isOptional && pieces.length < least) return [];
  const reason = say('chooseFor', { player, object: run.source, text: run.text });
  return askPieces(run.game, pieces, { player, least, most, reason, basis: 'choices' });
}

/** Everything that a description such as "creature cards from your graveyard" fits. */
function described(text: Reading, phrase: string): Noun['pick'] | undefined {
  const [, earlier, how] = /^(.+) (milled this way|exiled with ~)$/.exec(phrase) ?? [];
  const [, what = earlier ?? phrase, whose, place] = PLACE.exec(phrase) ?? [];
  const filter = parseFilter(what);
  const { that, isSelfLast } = text;
  if (!filter || (filter.zone === undefined) !== Boolean(whose ?? how)) return undefined;
  if (how === 'milled this way') return that && ((run) => fitting(run, that.pick(run), filter));
  if (how)
    return (run) =>
      fitting(
        run,
        run.game.pieces.filter(({ exiledBy }) => exiledBy === run.source.id),
        filter,
        filter.other ? that?.pick(run)[0] : undefined,
      );
  if (whose) {
    const of = owners(text, whose);
    const zone = place === 'hand' ? 'HAND' : 'GRAVEYARD';
    return (
      of &&
      ((run, actor) =>
        fitting(
          run,
          of(run, actor).flatMap((id) => run.game.in(zone, id)),
          filter,
          run.source,
        ))
    );
  }
  // "Other" is other than the target that was just spoken of, or else than the source.
  const excluded = filter.other && that && !isSelfLast && !what.endsWith('~') ? that : SELF;
  if (excluded !== SELF && !excluded.isTarget) return undefined;
  return (run) => fitting(run, run.game.in(filter.zone ?? 'BATTLEFIELD'), filter, excluded.pick(run)[0]);
}

function found(text: Reading, find: Noun['pick'] | undefined): Noun | undefined {
  if (!find) return undefined;
  const keep = introduce(text);
  return { pick: (run, actor) => keep(run, find(run, actor)) };
}

function topCards(text: Reading, count: string | undefined, whose: string): Noun['pick'] | undefined {
  const of = owners(text, whose);
  return (
    of &&
    ((run, actor) =>
      of(run, actor).flatMap((player) => {
        const wanted = count === 'X' ? (run.x ?? 0) : numberOf(count);
        const cards = run.game.in('LIBRARY', player).slice(0, wanted);
        if (cards.length < wanted) run.game.cite('as-much-as-possible');
        return cards;
      }))
  );
}

/** A permanent with no name, as a face-down one is, shares it with nothing. */
function withNamesakes(text: Reading, target: string, others: string): Noun | undefined {
  const [first, filter] = [objects(text, target), parseFilter(others)];
  if (!first || filter?.zone !== 'BATTLEFIELD') return undefined;
  return found(text, (run) =>
    first.pick(run).flatMap((piece) => {
      const { name } = piece.now;
      const named = run.game
        .in('BATTLEFIELD')
        .filter((other) => other !== piece && name !== null && other.now.name === name);
      return [piece, ...fitting(run, named, filter)];
    }),
  );
}

/** `ownOnly`: whoever acts can choose only among what they control, as for a sacrifice. */
export function objects(text: Reading, phrase: string | undefined = '', ownOnly = false): Noun | undefined {
  if (phrase === '~') return mention(text, SELF);
  if (phrase === '~ from your graveyard')
    return mention(text, SELF) && { pick: (run) => SELF.pick(run).filter(({ zone }) => zone === 'GRAVEYARD') };
  if (/^it$/i.test(phrase)) return it(text);
  if (THAT.test(phrase)) return mention(text, text.that);
  if (/^(?:enchanted|equipped) (?:creature|permanent|land|artifact)$/i.test(phrase)) return mention(text, HOST);
  if (/^the exiled cards?$/i.test(phrase))
    return found(text, ({ game, source }) => game.pieces.filter(({ exiledBy }) => exiledBy === source.id));
  const [, target, others = ''] = NAMESAKES.exec(phrase) ?? [];
  if (target) return withNamesakes(text, target, others);
  const [, count, whose] = TOP.exec(phrase) ?? [];
  if (whose) return found(text, topCards(text, count, whose));
  const spec = parseTarget(text, phrase);
  if (spec) {
    const ids = spec.players ? undefined : addTarget(text, spec);
    return (
      ids && mention(text, { isTarget: true, pick: (run) => ids(run).flatMap((id) => run.game.byId.get(id) ?? NONE) })
    );
  }
  const [, upTo, number, any, what] = CHOSEN.exec(phrase) ?? [];
  if (what === undefined)
    return /^(?:all|each) |^creatures$|s .| .*s\b/i.test(phrase) ? found(text, described(text, phrase)) : undefined;
  const among = described(text, what);
  const most = any ? Number.POSITIVE_INFINITY : numberOf(number?.toLowerCase());
  return found(
    text,
    among &&
      ((run, actor = run.you) => {
        const options = among(run, actor).filter(({ controller }) => !ownOnly || controller === actor);
        return choose(run, actor, options, upTo || any ? 0 : most, most);
      }),
  );
}
