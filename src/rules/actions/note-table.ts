// Names the text on the table that could matter and was not applied.

import type { ActionKind } from '../action.js';
import { noteUnapplied } from '../game/assumptions.js';
import type { Game } from '../game/game.js';
import { isInPlay, NONE, type Piece } from '../game/pieces.js';
import { TableScene } from '../game/table-scene.js';
import { worksWhereItIs } from '../oracle/ability.js';
import { matches } from '../oracle/filter.js';
import { KEYWORD_COUNTERS } from '../oracle/keywords.js';
import { effectOfAbility } from '../wordings/effect.js';

/** A declared effect may be a static ability stated again, and a bonus would then count twice. */
function noteOverlap(game: Game, source: Piece, subject: Piece): void {
  const reachesSubject = source.now.abilities.some(({ continuous }) => {
    if (!continuous) return false;
    const { affects } = continuous;
    if (affects === 'self') return source === subject;
    return affects === 'attached'
      ? source.attachedTo === subject.id
      : matches(affects, subject, source.controller, source);
  });
  const isUndated = ({ pieces, stated }: Game['effects'][number]): boolean =>
    pieces.includes(subject) && !stated.untilEndOfTurn && !stated.rule && !stated.olderThan?.includes(source.id);
  if (reachesSubject && game.effects.some(isUndated)) game.assume('appliedBeforeEffects', { object: source });
}

/** Abilities that were read, and still can't be applied whole: for a cost, an effect, or a card that is unknown. */
function noteDoubts(game: Game, piece: Piece, closely: boolean): void {
  for (const ability of piece.now.abilities) {
    const { activation, onlyWhile, text } = ability;
    if (
      onlyWhile &&
      worksWhereItIs(ability, piece.zone) &&
      onlyWhile(new TableScene(game, piece.controller, piece)) === undefined
    )
      game.assume('textNotApplied', { object: piece, text });
    if (!activation || !closely) continue;
    const left = activation.cost
      ? effectOfAbility(text, piece.now.name ?? undefined).scripts.flatMap(({ unapplied }) => unapplied ?? NONE)
      : [text];
    for (const part of left) game.assume('textNotApplied', { object: piece, text: part });
  }
}

/** What the table has no field for: a Room's doors, and the age of a counter. */
function noteUnkept(game: Game, object: Piece): void {
  if (object.now.subtypes.includes('Room')) game.assume('doorsTakenAsUnlocked', { object });
  if (object.stripped && object.counters.some(({ kind }) => KEYWORD_COUNTERS.has(kind.toLowerCase())))
    game.assume('countersTakenAsNewer', { object });
}

/** The table says who controls what, and may have left out what an Aura on it does. */
function noteControl(game: Game, aura: Piece, host: Piece | undefined): void {
  if (!host || host.controller === aura.controller) return;
  for (const { law, text } of aura.now.abilities)
    if (law?.controlsHost) game.assume('textNotApplied', { object: aura, text });
}

function isLeftUnplayed(piece: Piece, kind: ActionKind): boolean {
  if (kind === 'castFaceUp') return piece.zone !== 'STACK';
  return !isInPlay(piece) && (kind === 'activate' || (kind === 'castFaceDown' && piece.zone !== 'HAND'));
}

/** What a card says of its own casting, such as flashback or convoke, may be why a refusal is wrong. */
function noteRefusedCard(game: Game, piece: Piece): void {
  for (const { unapplied } of piece.read(game).printed?.front.abilities ?? NONE)
    if (unapplied) game.assume('textNotApplied', { object: piece, text: unapplied.text }, piece);
}

export function noteTable(game: Game, kind: ActionKind): void {
  const { subjects } = game;
  const [main] = subjects;
  const hasEffects = main?.zone === 'BATTLEFIELD' && game.effects.some(({ pieces }) => pieces.includes(main));
  let unknown: string | undefined;
  for (const piece of game.pieces) {
    if (piece.zone === 'BATTLEFIELD' && !piece.now.known) unknown = unknown ? `${unknown}, ${piece.id}` : piece.id;
    if (piece.zone === 'BATTLEFIELD') noteUnkept(game, piece);
    if (piece.now.abilities.length === 0) continue;
    if (piece.attachedTo !== undefined) noteControl(game, piece, game.byId.get(piece.attachedTo));
    if (hasEffects && piece.zone === 'BATTLEFIELD') noteOverlap(game, piece, main);
    const closely =
      isInPlay(piece) &&
      ((piece.attachedTo !== undefined && piece.attachedTo === main?.id) || subjects.includes(piece));
    noteUnapplied(game, piece, closely);
    noteDoubts(game, piece, closely);
  }
  if (main && isLeftUnplayed(main, kind)) noteRefusedCard(game, main);
  for (const { change, pieces } of game.effects)
    if (change.replacesTypes)
      for (const object of pieces) if (object.faceDown) game.assume('takenAsLandAlone', { object });
  for (const { rules, stated, pieces } of game.effects)
    for (const { law, trigger, text } of rules)
      if (!law && !(trigger && !trigger.isObscure && (stated.source || pieces[0])))
        game.assume('ruleNotApplied', { text });
  if (unknown) game.assume('unknownIgnored', { ids: unknown });
}
