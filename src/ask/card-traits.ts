// What a card's text is, in the words that rulings use for it: "Whenever…" is a triggered ability.

import type { Card } from '../catalog/cards.js';

const TRAITS: readonly (readonly [RegExp, string])[] = [
  [/\bwhen(?:ever)?\b[^,.]* enters\b/i, 'enters the battlefield, own enters, triggered ability'],
  [/\bwhen(?:ever)?\b[^,.]* (?:dies|die)\b/i, 'dies, triggered ability'],
  [/\bwhen(?:ever)?\b[^,.]* leaves\b/i, 'leaves the battlefield'],
  [/(?:^|\n|— )(?:when|whenever|at the beginning)\b/i, 'triggered ability'],
  [/\benters (?:the battlefield )?(?:with|tapped)|\bas [^,.]* enters/i, 'replacement effect, enters with'],
  [/\binstead\b|\bskip\b/i, 'replacement effect'],
  [/: add\b/i, 'mana ability'],
  [/^[^"\n]*: (?!add\b)/im, 'activated ability'],
  [/\b(?:equip|crew|cycling|ninjutsu|unearth)\b/i, 'activated ability'],
  [/sacrifice [^:.]*: search your library/i, 'fetch'],
  [/rather than pay|without paying|\b(?:flashback|evoke|overload|dash|madness|escape)\b/i, 'alternative cost'],
  [/\bcosts? [^.]* more\b/i, 'cost increase, cost more'],
  [/\bcosts? [^.]* less\b/i, 'cost reduction, cost less'],
  [/\bgets? [+-][\dX]+\/-[\dX]+/, 'shrink, toughness'],
  [/\bgets? \+[\dX]+\/\+[\dX]+/, 'pump'],
  [/\bexile [^.]*(?:then return|\. return)/i, 'flicker, new object'],
  [/\breturn [^.]*graveyard to the battlefield/i, 'reanimate'],
  [/\breturn [^.]*to (?:its|their) owner/i, 'bounce'],
  [/\b(?:destroy|exile) (?:all|each)\b|damage to each creature/i, "board wipe, doesn't target"],
  [/\bgain control\b/i, 'steal'],
  [/\b(?:morph|megamorph|disguise|manifest|cloak)\b/i, 'face down'],
  [/\bbecomes? an? [^.]*creature/i, 'becomes a creature'],
];

/** Its types and text, without its own name: that is no clue to the rules that it invokes. */
export function textOfCard({ faces }: Card): string {
  return faces
    .map(({ name, typeLine, oracleText }) => `${typeLine ?? ''}\n${oracleText?.replaceAll(name, '~') ?? ''}`)
    .join('\n');
}

export function traitsOf(card: Card): string[] {
  const text = textOfCard(card);
  const traits = TRAITS.flatMap(([pattern, words]) => (pattern.test(text) ? words.split(', ') : []));
  if (card.faces.some(({ manaCost }) => manaCost?.includes('{X}'))) traits.push('x');
  if (card.layout === 'transform' || card.layout === 'modal_dfc') traits.push('double faced');
  if (card.faces.some(({ manaCost, typeLine }) => !manaCost && /Instant|Sorcery|Artifact/.test(typeLine ?? '')))
    traits.push('no mana cost');
  if (card.layout === 'split') traits.push('split card');
  return [...new Set(traits)];
}
