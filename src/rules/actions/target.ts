import type { ObjectAction } from '../action.js';
import type { Game } from '../game/game.js';
import { applied, illegal, needsInfo, type Outcome, say } from '../game/outcome.js';
import { keywordBar } from '../game/targets.js';
import { notice } from '../game/triggers.js';
import { hasKeyword } from '../oracle/traits.js';

export function target(game: Game, action: ObjectAction): Outcome {
  const [piece, player] = game.subjectOf(action);
  const { zone, now, controller, faceDown } = piece;
  const values = { object: piece, player };
  if (zone === 'HAND' || zone === 'LIBRARY')
    return illegal(say('hiddenIsNoTarget', values), 'targeting', 'hidden-zones');
  const hasWard = hasKeyword(now, 'ward');
  if (hasWard && (faceDown === 'DISGUISE' || faceDown === 'CLOAK'))
    game.cite(faceDown === 'CLOAK' ? 'cloak' : 'disguise-ward');
  if (zone === 'STACK' && hasWard) return applied(say('wardIdleOnStack', values), 'ward', 'targeting');
  if (zone !== 'BATTLEFIELD') return applied(say('legalTarget', values), 'targeting');
  const bar = keywordBar(piece, player);
  if (bar) return illegal(say(bar === 'shroud' ? 'hasShroud' : 'hasHexproof', values), bar, 'targeting');
  if (!now.known && !piece.stripped) return needsInfo(piece, 'targeting');
  for (const { keyword, text } of now.abilities) {
    if (/^protection from everything$/i.test(text))
      return illegal(say('hasProtection', values), 'protection', 'targeting');
    if (keyword === 'protection' || (keyword === 'hexproof from' && player !== controller))
      game.assume('spellTakenAsAllowed', { object: piece, text });
  }
  notice(game, { on: 'targeted', pieces: [piece], by: player });
  if (hasWard && player !== controller) return applied(say('wardTriggers', values), 'ward', 'targeting');
  if (faceDown) game.cite('face-down-body');
  return applied(say('legalTarget', values), 'targeting', 'ward');
}
