import type { Basis } from '../citations.js';
import type { MessageKey } from '../messages/catalogue.js';
import type { Deed, TableDeed, Zone } from '../table.js';
import type { EventKind } from '../verdict.js';
import { type Message, say, type Values } from './outcome.js';
import { type Effect, NONE, type Piece, type Seat, type Waiting } from './pieces.js';

export interface Happening {
  readonly kind: EventKind;
  readonly piece: Piece | undefined;
  readonly player: string;
  readonly message: Message;
}

/** `secret` is a piece whose card the note would give away. */
export interface Note<Content> {
  readonly content: Content;
  readonly secret: Piece | undefined;
}

/** One table while one action is judged on it, and the record of what happened. */
export class Game {
  activePlayer = '';
  priority: string | undefined;
  mainPhase = true;
  seats: Seat[] = [];
  /** In the table's order. */
  pieces: Piece[] = [];
  readonly byId = new Map<string, Piece>();
  effects: Effect[] = [];
  triggers: Waiting[] = [];
  /** Triggered during this action, and not on the stack yet. */
  pending: Waiting[] = [];
  /** What stays under the legend rule. */
  keep: readonly Piece[] = NONE;
  deeds: readonly TableDeed[] = NONE;

  /** The ids in the action's `choose` or `targets` that are not used yet. */
  chosen: readonly string[] = NONE;
  /** The action's field that would answer the next question about ids, while it is still free. */
  openField: 'choose' | 'targets' | undefined;
  /** Who sent `choose`, where the action says. */
  chooser: string | undefined;
  /** Those that are not used yet. */
  answers: readonly (readonly string[])[] = NONE;
  askAll = false;

  readonly events: Happening[] = [];
  readonly citations: Note<Basis>[] = [];
  readonly assumptions: Note<Message>[] = [];
  /** What the action is about, the main one first. */
  readonly subjects: Piece[] = [];
  /** Whose cards the answer was read from. */
  readonly consulted: Piece[] = [];
  readonly revealed: Piece[] = [];
  /** The ids of what changed zone or left the game. */
  readonly departed: string[] = [];
  /** Hidden cards that an effect showed to one player. */
  glimpses: readonly { readonly piece: Piece; readonly player: string }[] = NONE;
  /** A resolving ability whose text came from a card out of plain view, and its place among `triggers`. */
  readOffCard: { readonly source: Piece; readonly place: number } | undefined;

  seat(id: string): Seat {
    return this.seats.find((seat) => seat.id === id) as Seat;
  }

  piece(id: string): Piece {
    return this.byId.get(id) as Piece;
  }

  /** The piece that an action names, and the player who acts. */
  subjectOf(action: { object: string; player?: string | null | undefined }): [Piece, string] {
    const piece = this.piece(action.object);
    this.subjects.push(piece);
    return [piece, action.player ?? piece.controller];
  }

  /** In the table's order. With `player`: what they control there, which outside play is what they own. */
  in(zone: Zone, player?: string): Piece[] {
    return this.pieces.filter((piece) => piece.zone === zone && (player === undefined || piece.controller === player));
  }

  get isOver(): boolean {
    return this.seats.filter((seat) => !seat.lost).length < 2;
  }

  /** The players still in the game, from the active player on. */
  get turnOrder(): string[] {
    const active = this.seats.findIndex(({ id }) => id === this.activePlayer);
    return [...this.seats.slice(active), ...this.seats.slice(0, active)].flatMap(({ id, lost }) => (lost ? [] : id));
  }

  /** `who` is a player's id or an object's. */
  hasDone(deed: Deed, who: string): boolean {
    return this.deeds.some((done) => done.deed === deed && (done.object ?? done.player) === who);
  }

  remember(deed: Deed, player: string, object?: Piece): void {
    if (this.hasDone(deed, object?.id ?? player)) return;
    this.deeds = [...this.deeds, object ? { deed, player, object: object.id } : { deed, player }];
  }

  record(kind: EventKind, piece: Piece | undefined, player: string, key: MessageKey, values: Values): void {
    this.events.push({ kind, piece, player, message: say(key, values) });
  }

  cite(basis: Basis, secret?: Piece): void {
    this.citations.push({ content: basis, secret });
  }

  assume(key: MessageKey, values: Values = {}, secret?: Piece): void {
    this.assumptions.push({ content: say(key, values), secret });
  }
}
