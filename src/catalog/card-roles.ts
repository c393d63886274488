// What a card may be in a deck, read from its type line and text. Searches and legality checks share it.
import type { Card } from './cards.js';

/** As Grist is: a creature card while the deck is built. */
const CREATURE_ELSEWHERE = /isn['’]t on the battlefield, it['’]s an? [^.]*\bcreature\b/;
const PARTNER_ABILITY = /^(?:partner(?: with [^(\n]+| ?— ?[^(\n]+)?|friends forever)(?= \(|$)/gim;

/** Outside the game a card has its front face alone. */
export function frontTypeLine({ faces }: Card): string {
  return faces[0]?.typeLine ?? '';
}

export function frontText({ faces }: Card): string {
  return faces[0]?.oracleText ?? '';
}

/** Half of each of two cards. Every other meld card is a land or has a cost. */
export function isMeldResult(card: Card): boolean {
  return card.layout === 'meld' && !card.faces[0]?.manaCost && !/\bLand\b/.test(frontTypeLine(card));
}

export function isCreatureCard(card: Card): boolean {
  return /\b(?:Creature|Summon)\b/.test(frontTypeLine(card)) || CREATURE_ELSEWHERE.test(frontText(card));
}

export function isPlaneswalkerCard(card: Card): boolean {
  return /\bPlaneswalker\b/.test(frontTypeLine(card)) && !isMeldResult(card);
}

export function isBackground(card: Card): boolean {
  return /\bLegendary\b.*\bBackground\b/.test(frontTypeLine(card));
}

function isLegendaryCard(card: Card): boolean {
  const typeLine = frontTypeLine(card);
  return /\bLegendary\b/.test(typeLine) && !/\bToken\b/.test(typeLine) && !isMeldResult(card);
}

/** A creature, a Vehicle, or a Spacecraft that can become a creature. */
export function hasCommanderType(card: Card): boolean {
  const typeLine = frontTypeLine(card);
  const isCrewed = /\bVehicle\b/.test(typeLine) || (/\bSpacecraft\b/.test(typeLine) && card.faces[0]?.power != null);
  return isCrewed || isCreatureCard(card);
}

/** Alone, and whatever the banned list says (CR 903.3). */
export function canBeCommander(card: Card): boolean {
  return (isLegendaryCard(card) && hasCommanderType(card)) || frontText(card).includes('can be your commander');
}

/** CR 903.12c. */
export function canBeBrawlCommander(card: Card): boolean {
  return canBeCommander(card) || (isLegendaryCard(card) && isPlaneswalkerCard(card));
}

/** In lower case: `partner`, `partner with NAME` or `partner—GROUP`. */
function partnerAbilities(card: Card): string[] {
  return (frontText(card).match(PARTNER_ABILITY) ?? []).map((ability) =>
    ability
      .toLowerCase()
      .replace(/ ?— ?/, '—')
      .replace(/^friends forever/, 'partner—$&'),
  );
}

const choosesBackground = (card: Card): boolean => /^Choose a Background\b/im.test(frontText(card));
const isDoctorsCompanion = (card: Card): boolean => /^Doctor['’]s companion\b/im.test(frontText(card));
const isDoctor = (card: Card): boolean => /\bCreature — Time Lord Doctor$/.test(frontTypeLine(card));

/** Whether it can be one of two commanders. */
export function canHavePartner(card: Card): boolean {
  return (
    isLegendaryCard(card) &&
    (partnerAbilities(card).length > 0 ||
      [choosesBackground, isBackground, isDoctorsCompanion, isDoctor].some((fits) => fits(card)))
  );
}

/** CR 702.124. */
export function arePartners(one: Card, other: Card): boolean {
  const names = (card: Card, partner: Card): boolean =>
    partnerAbilities(card).includes(`partner with ${partner.faces[0]?.name.replace(/^A-/, '').toLowerCase()}`);
  const brings = (card: Card, partner: Card): boolean =>
    (choosesBackground(card) && isBackground(partner)) || (isDoctorsCompanion(card) && isDoctor(partner));
  return (
    partnerAbilities(one).some((each) => !each.startsWith('partner with') && partnerAbilities(other).includes(each)) ||
    (names(one, other) && names(other, one)) ||
    brings(one, other) ||
    brings(other, one)
  );
}
