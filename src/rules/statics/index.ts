import type { Law, StaticWording } from '../oracle/law.js';
import { addMoreCounters } from './add-more-counters.js';
import { barEntering } from './bar-entering.js';
import { castFromTop } from './cast-from-top.js';
import { castThatCard } from './cast-that-card.js';
import { changeMorphCost } from './change-morph-cost.js';
import { changeSpellCost } from './change-spell-cost.js';
import { controlEnchanted } from './control-enchanted.js';
import { forbidCasting } from './forbid-casting.js';
import { giveFlash } from './give-flash.js';
import { keepFaceDown } from './keep-face-down.js';
import { lookAtHidden } from './look-at-hidden.js';
import { modifyEntering } from './modify-entering.js';
import { payLifeForMana } from './pay-life-for-mana.js';
import { regenerationShield } from './regeneration-shield.js';
import { repeatTrigger } from './repeat-trigger.js';
import { resistCountering } from './resist-countering.js';
import { returnFromExile } from './return-from-exile.js';
import { revealTop } from './reveal-top.js';
import { silenceEntering } from './silence-entering.js';
import { turnUpWhenUsed } from './turn-up-when-used.js';

/** The static abilities that change the rules. The first that matches is taken. */
const STATICS: readonly StaticWording[] = [
  addMoreCounters,
  barEntering,
  castFromTop,
  castThatCard,
  changeMorphCost,
  changeSpellCost,
  controlEnchanted,
  forbidCasting,
  giveFlash,
  keepFaceDown,
  lookAtHidden,
  modifyEntering,
  payLifeForMana,
  regenerationShield,
  repeatTrigger,
  resistCountering,
  returnFromExile,
  revealTop,
  silenceEntering,
  turnUpWhenUsed,
];

export function parseLaw(text: string): Law | undefined {
  for (const { pattern, read } of STATICS) {
    const match = pattern.exec(text);
    if (match) return read(match.slice(1));
  }
  return undefined;
}
