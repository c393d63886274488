import type { CardSource } from '../card.js';
import { Game } from '../game/game.js';
import { applyLayers } from '../game/layers.js';
import type { Piece, Seat, Waiting } from '../game/pieces.js';
import { isPublic } from '../game/visibility.js';
import { JudgeInputError } from '../input-error.js';
import { MOST_MANA, parsePool } from '../oracle/mana.js';
import { LIMITS, PLAYER, TABLE, type Table, type TablePlayer, type TableTrigger, TRIGGER } from '../table.js';
import { triggeredAbilities } from '../wordings/effect.js';
import { each, expected, flag, list, quote, shaped, text, whole } from './check.js';
import { readEffects } from './read-effects.js';
import { readAim, readObjects } from './read-objects.js';
import { pieceAt, playerAt, remainingPlayerAt } from './references.js';

const TWO_PLAYERS: readonly TablePlayer[] = [{ id: 'A' }, { id: 'B' }];
const STARTING_LIFE = 20;

function readSeat(given: TablePlayer): Seat {
  const { id, life, mana, lost } = shaped(given, '', PLAYER);
  const pool = typeof mana === 'string' && mana.length <= LIMITS.text ? parsePool(mana) : undefined;
  if (mana != null && !pool) expected('mana', `up to ${MOST_MANA} mana, such as {R}{R}{C}`, mana);
  return {
    id: text(id, 'id'),
    life: life == null ? STARTING_LIFE : whole(life, 'life'),
    pool,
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
  const isOpen = isPublic(source);
  const current = isOpen || source.faceDown ? triggeredAbilities(source.now) : [];
  const abilities =
    current.length === 0 && isOpen && source.printed ? triggeredAbilities(source.printed.front) : current;
  const texts = [...new Set(abilities.map((ability) => ability.text))];
  if (texts.length === 1 || (texts.length === 0 && !(isOpen && source.printed))) return texts[0];
  const count = texts.length === 0 ? 'no triggered ability' : 'several triggered abilities';
  throw new JudgeInputError('ability', `${quote(source.id)} has ${count}, so give the text`, texts);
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
  applyLayers(game);
  game.triggers = each(triggers, 'table.triggers', (given) => readTrigger(game, given));
  return game;
}
