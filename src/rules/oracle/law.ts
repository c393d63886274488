import type { Basis } from '../citations.js';
import type { Counter, Zone } from '../table.js';
import type { Described } from './filter.js';
import type { Scene } from './scene.js';
import type { Occasion } from './trigger.js';

type About<Answer> = (object: Described, scene: Scene) => Answer;

/** A static ability that changes the rules. It has those of the hooks that the judge must ask it about. */
export interface Law {
  readonly basis: Basis;
  /** Generic mana added to a spell's cost, or taken off it. */
  readonly spellCost?: About<number>;
  readonly morphCost?: number;
  /** Its controller may pay life for this mana symbol. */
  readonly lifeFor?: string;
  readonly givesFlash?: About<boolean | undefined>;
  readonly forbidsCast?: About<boolean | undefined>;
  /** For a spell whose card is on top of its caster's library. */
  readonly castsFromTop?: About<boolean | undefined>;
  /** Its controller may cast the effect's objects from where they are. */
  readonly castsObjects?: 'paying' | 'free';
  /** It serves one spell, or one each turn. */
  readonly serves?: 'once' | 'eachTurn';
  /** Its controller may look at this face-down permanent. */
  readonly shows?: About<boolean | undefined>;
  /** Who sees the top card of its controller's library. */
  readonly showsTop?: 'you' | 'everyone';
  readonly keepsDown?: About<boolean | undefined>;
  readonly controlsHost?: true;
  readonly isUncounterable?: true;
  /** It saves the effect's object from being destroyed once. */
  readonly regenerates?: true;
  /** The effect's object turns face up before it deals damage, is dealt damage or becomes tapped. */
  readonly turnsUpWhenUsed?: true;
  /** Whether an ability of this permanent triggers once more. */
  readonly repeatsTrigger?: (
    permanent: Described,
    scene: Scene,
    on: Occasion,
    causes: readonly Described[],
  ) => boolean | undefined;
  /** Whether this permanent's entering triggers nothing. */
  readonly silencesEntering?: About<boolean | undefined>;
  readonly barsEntering?: (card: Described, scene: Scene, from: Zone) => boolean | undefined;
  /** How many more +1/+1 counters this permanent gets. */
  readonly moreCounters?: About<'one' | 'twice' | undefined>;
  /** The effect's objects are exiled until its source leaves the battlefield. */
  readonly returnsFromExile?: true;
  readonly entersWith?: About<Counter | undefined>;
  readonly entersTapped?: About<boolean | undefined>;
}

/** One way in which Oracle text words such an ability. */
export interface StaticWording {
  /** For the whole ability, with `~` for the card's own name. */
  readonly pattern: RegExp;
  /** Undefined where a group says something that can't be read. */
  read(groups: readonly (string | undefined)[]): Law | undefined;
}
