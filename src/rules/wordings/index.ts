import { addMana } from './add-mana.js';
import { attachTo } from './attach.js';
import { becomeAura } from './become-aura.js';
import { castForFree, castMasked } from './cast.js';
import { ifFirst, ifLast, payCost, whereXIs, youMay } from './conditions.js';
import { exchangeControl, gainControl } from './control.js';
import { becomeCopy, createCopy } from './copy.js';
import { counterAllAbilities, counterTarget, ward } from './counter.js';
import { createTokens, investigate } from './create-tokens.js';
import { dealsDamage, dividesDamage, fight } from './deal-damage.js';
import { destroyThem, regenerateThem, sacrificeThem } from './destroy.js';
import { discard, draw, mill } from './draw.js';
import { delayedTrigger, mayPlayThatCard, ruleForTheTurn } from './leave-a-rule.js';
import { gainOrLoseLife } from './life.js';
import { lookOrReveal } from './look.js';
import { manifestAsMany, manifestCards, manifestPile } from './manifest.js';
import { manifestDread } from './manifest-dread.js';
import { exile, exileUntilItLeaves, putAway } from './move.js';
import { overwrite } from './overwrite.js';
import { pump } from './pump.js';
import { putCounters, putCountersEqualTo } from './put-counters.js';
import { putOntoTheBattlefield } from './put-onto-battlefield.js';
import { searchLibrary } from './search.js';
import { tapOrUntap } from './tap.js';
import { changeTarget, chooseTarget } from './targeting.js';
import { scryOrSurveil, takeSomeOfTop } from './top-of-library.js';
import { turnFaceDown, turnFaceUp } from './turn-over.js';
import type { Wording } from './wording.js';

/** What the judge can do for a resolving spell or ability. The first that can read the whole instruction is taken. */
export const WORDINGS: readonly Wording[] = [
  addMana,
  attachTo,
  becomeAura,
  becomeCopy,
  castForFree,
  castMasked,
  changeTarget,
  chooseTarget,
  counterAllAbilities,
  counterTarget,
  createCopy,
  createTokens,
  dealsDamage,
  delayedTrigger,
  destroyThem,
  discard,
  dividesDamage,
  draw,
  exchangeControl,
  exile,
  exileUntilItLeaves,
  fight,
  gainControl,
  gainOrLoseLife,
  investigate,
  lookOrReveal,
  manifestAsMany,
  manifestCards,
  manifestDread,
  manifestPile,
  mayPlayThatCard,
  mill,
  overwrite,
  payCost,
  pump,
  putAway,
  putCounters,
  putCountersEqualTo,
  putOntoTheBattlefield,
  regenerateThem,
  ruleForTheTurn,
  sacrificeThem,
  scryOrSurveil,
  searchLibrary,
  takeSomeOfTop,
  tapOrUntap,
  turnFaceDown,
  turnFaceUp,
  ward,
  // These hold other instructions, so they come last.
  ifFirst,
  youMay,
  whereXIs,
  ifLast,
];
