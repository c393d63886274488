import type { Count, Described } from '../oracle/filter.js';
import type { Scene } from '../oracle/scene.js';
import type { Deed } from '../table.js';
import { asCard, tally } from './counting.js';
import type { Game } from './game.js';
import { NONE, Piece } from './pieces.js';

/** The table, as an ability's text sees it. */
export class TableScene implements Scene {
  constructor(
    private readonly game: Game,
    readonly you: string,
    readonly source: Piece | undefined,
    readonly objects: readonly Piece[] = NONE,
  ) {}

  get host(): Piece | undefined {
    return this.game.byId.get(this.source?.attachedTo ?? '');
  }

  get isYourTurn(): boolean {
    return this.game.activePlayer === this.you;
  }

  count(what: Count): number | undefined {
    const { sure, unsure } = tally(this.game, what, this.you, this.source);
    // An unknown permanent is taken not to matter, and the verdict says so.
    return unsure.length > 0 && what.zone !== 'BATTLEFIELD' ? undefined : sure;
  }

  youHave(deed: Deed): boolean {
    return this.game.hasDone(deed, this.you);
  }

  sourceHas(deed: Deed): boolean {
    return this.source !== undefined && this.game.hasDone(deed, this.source.id);
  }

  cardOf(object: Described): Described {
    return object instanceof Piece ? asCard(this.game, object) : object;
  }
}
