export type { Card, CardFace, CardSource, Suggestions } from './card.js';
export { cardSource, fromScryfall, type ScryfallCard, type ScryfallFace } from './card-source.js';
export type { FaceDownAbility, FaceDownKeyword } from './oracle/ability.js';
export { faceDownAbilities } from './oracle/printed.js';
