import type { CardSource } from '../card.js';
import type { Shape } from '../field.js';
import { Game } from '../game/game.js';
import { applyLayers } from '../game/layers.js';
import { NONE, type Piece, type RestrictedPool, type Seat, type Waiting } from '../game/pieces.js';
import { JudgeInputError } from '../input-error.js';
import { MOST_MANA, type Pool, parsePool } from '../oracle/mana.js';
import { parseManaLimit } from '../oracle/mana-limits.js';
import {
  DEEDS,
  DONE,
  LAST_KNOWN,
  type LastKnown,
  LIMITS,
  PLAYER,
  RESTRICTED_MANA,
  TABLE,
  type Table,
  type TableDeed,
  type TablePlayer,
  type TableTrigger,
  TRIGGER,
} from '../table.js';
import { triggeredAbilities } from '../wordings/effect.js';
import { each, expected, flag, list, oneOf, quote, shaped, text, whole } from './check.js';
import { readEffects } from './read-effects.js';
import { readAim, readCounters, readObjects } from './read-objects.js';
import { pieceAt, playerAt, remainingPlayerAt, targetsAt } from './references.js';

const TWO_PLAYERS: readonly TablePlayer[] = [{ id: 'A' }, { id: 'B' }];
const STARTING_LIFE = 20;

function readPool(mana: unknown): Pool {
  const pool = typeof mana === 'string' && mana.length <= LIMITS.text ? parsePool(mana) : undefined;
  return pool ?? expected('mana', `up to ${MOST_MANA} mana, such as {R}{R}{C}`, mana);
}

function readRestricted(given: Shape<typeof RESTRICTED_MANA>): RestrictedPool {
  const pool = readPool(shaped(given, '', RESTRICTED_MANA).mana);
  const only = text(given.only, 'only');
  return parseManaLimit(only) ? { pool, only } : expected('only', 'a use such as “to turn permanents face up”', only);
}

function readSeat(given: TablePlayer): Seat {
  const { id, life, mana, restrictedMana, lost } = shaped(given, '', PLAYER);
  const restricted =
    restrictedMana == null
      ? NONE
      : each(list(restrictedMana, 'restrictedMana', LIMITS.entries), 'restrictedMana', readRestricted);
  return {
    id: text(id, 'id'),
    life: life == null ? STARTING_LIFE : whole(life, 'life'),
    pool: mana != null || restricted.length > 0 ? readPool(mana ?? '') : undefined,
    restricted,
    lost: flag(lost, 'lost') ?? false,
    drewFromNothing: false,
  };
}

function readSeats(given: Table['players']): Seat[] {
  const players = list(given ?? TWO_PLAYERS, 'table.players', LIMITS.players);
  if (players.length < 2) throw new JudgeInputError('table.players', `has ${players.length}, and a game takes 2 to 8`);
  return each(players, 'table.players', (player, index) => {
    const seat = readSeat(player);
    if (players.findIndex(({ id }) => id === seat.id) < index)
      throw new JudgeInputError('id', `${quote(seat.id)} is the id of an earlier player`);
    return seat;
  });
}

/** Undefined where only a hidden or unknown card could say. */
function onlyTriggeredAbility(source: Piece): string | undefined {
  const isOpen = source.isPublic;
  const { printed } = source.inView;
  const current = isOpen || source.faceDown ? triggeredAbilities(source.now) : [];
  const abilities = current.length === 0 && isOpen && printed ? triggeredAbilities(printed.front) : current;
  const texts = [...new Set(abilities.map((ability) => ability.text))];
  if (texts.length === 1 || (texts.length === 0 && !(isOpen && printed))) return texts[0];
  const count = texts.length === 0 ? 'no triggered ability' : 'several triggered abilities';
  throw new JudgeInputError('ability', `${quote(source.id)} has ${count}, so give the text`, texts);
}

const requiredPlayer = (game: Game, value: unknown, path: string): string =>
  playerAt(game, value, path) ?? expected(path, 'a player', value);

function readLastKnown(game: Game, given: LastKnown): LastKnown {
  const object = text(shaped(given, '', LAST_KNOWN).object, 'object');
  const known: LastKnown = { object, controller: requiredPlayer(game, given.controller, 'controller') };
  if (given.power != null) known.power = whole(given.power, 'power');
  if (given.counters != null) known.counters = readCounters(given.counters);
  return known;
}

function readDeed(game: Game, given: TableDeed): TableDeed {
  const deed =
    oneOf(shaped(given, '', DONE).deed, 'deed', DEEDS) ?? expected('deed', 'one of the candidates', given.deed, DEEDS);
  const player = requiredPlayer(game, given.player, 'player');
  return given.object == null ? { deed, player } : { deed, player, object: pieceAt(game, given.object, 'object').id };
}

function readTrigger(game: Game, given: TableTrigger): Waiting {
  const source = pieceAt(game, shaped(given, '', TRIGGER).source, 'source');
  const beneath = given.beneath == null ? undefined : pieceAt(game, given.beneath, 'beneath');
  if (beneath && beneath.zone !== 'STACK')
    throw new JudgeInputError('beneath', `${quote(beneath.id)} is not on the stack`);
  return {
    source,
    text: given.ability == null ? onlyTriggeredAbility(source) : text(given.ability, 'ability', LIMITS.text),
    controller: remainingPlayerAt(game, given.controller, 'controller') ?? source.controller,
    ...readAim(game, given),
    beneath,
    sourceName: given.sourceName == null ? undefined : text(given.sourceName, 'sourceName'),
    about: targetsAt(game, given.about, 'about'),
    sourceHasMoved: flag(given.sourceHasMoved, 'sourceHasMoved') ?? false,
    lastKnown: each(list(given.lastKnown, 'lastKnown', LIMITS.ids), 'lastKnown', (known) => readLastKnown(game, known)),
  };
}

/** Sizes are checked first, so that a table past a limit is refused before any of it is read. */
export function readTable(table: Table, cards: CardSource): Game {
  if (shaped(table, 'table', TABLE).objects == null) expected('table.objects', 'a list', table.objects);
  const objects = list(table.objects, 'table.objects', LIMITS.objects);
  const effects = list(table.effects, 'table.effects', LIMITS.effects);
  const triggers = list(table.triggers, 'table.triggers', LIMITS.triggers);
  const game = new Game();
  game.seats = readSeats(table.players);
  game.activePlayer = playerAt(game, table.activePlayer, 'table.activePlayer') ?? (game.seats[0] as Seat).id;
  game.priority = remainingPlayerAt(game, table.priority, 'table.priority');
  game.mainPhase = flag(table.mainPhase, 'table.mainPhase') ?? true;
  readObjects(game, objects, cards);
  readEffects(game, effects, cards);
  game.deeds = each(list(table.thisTurn, 'table.thisTurn', LIMITS.deeds), 'table.thisTurn', (given) =>
    readDeed(game, given),
  );
  applyLayers(game);
  game.triggers = each(triggers, 'table.triggers', (given) => readTrigger(game, given));
  return game;
}
