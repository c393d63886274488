// "If …", "unless …", "otherwise" and "you may".
import { halt, needsInfo } from '../game/outcome.js';
import { TableScene } from '../game/table-scene.js';
import { parseCircumstance } from '../oracle/circumstance.js';
import { parseCost } from '../oracle/cost.js';
import { measured } from './phrases/amounts.js';
import { asLastKnown, it, mention, SELF } from './phrases/pronouns.js';
import { agrees, paysIfAble } from './phrases/questions.js';
import { clause, type Reading, type Step, type Wording } from './wording.js';

/** A step that does nothing, and tells whether the condition holds. */
export function condition(text: Reading, words: string): Step | undefined {
  if (words === 'you do') return (run) => run.did;
  if (words === 'otherwise') return (run) => !(run.held ?? run.did);
  if (/^you (?:don't|can't)$/.test(words)) return (run) => !run.did;
  if (words.startsWith('~')) mention(text, SELF);
  const speaksOfIt = /^(?:it|that creature)\b(?!'s (?:not )?your turn)| it$/.test(words);
  const noun = words.startsWith('that') ? text.that : it(text);
  if (speaksOfIt && !noun) return undefined;
  if (words === 'you controlled it') return noun && ((run) => asLastKnown(run, noun)[0]?.controller === run.you);
  const holds = parseCircumstance(words);
  return (
    holds &&
    ((run) => {
      const objects = speaksOfIt ? noun?.pick(run) : undefined;
      const scene = new TableScene(run.game, run.you, SELF.pick(run)[0], objects);
      return (
        holds(scene) ??
        halt(
          needsInfo(
            objects?.[0] ?? run.game.pieces.find(({ zone, now }) => zone === 'GRAVEYARD' && !now.known) ?? run.source,
            'resolving',
          ),
        )
      );
    })
  );
}

function provided(text: Reading, words: string, instruction: string, wanted: boolean): Step | undefined {
  const holds = condition(text, words);
  const step = holds && text.steps(instruction);
  // In "If you do, …. If you don't, …", both ask about the same earlier instruction.
  const passesOn = words === 'you do' && !instruction.startsWith('you may');
  return (
    holds &&
    step &&
    ((run) => {
      const isMet = holds(run) === wanted;
      const did = isMet && (step(run) || passesOn);
      run.held = isMet;
      return did;
    })
  );
}

export const ifFirst: Wording = {
  pattern: clause('if ([^,]+), (.+)|otherwise, (.+)'),
  read: ([words = '', instruction = '', otherwise], text) =>
    provided(text, otherwise ? 'otherwise' : words, otherwise || instruction, true),
};

export const ifLast: Wording = {
  pattern: clause('((?:(?!, then ).)+?) (if|unless) ([^,]+)'),
  read: ([instruction = '', word, words = ''], text) => provided(text, words, instruction, word === 'if'),
};

export const youMay: Wording = {
  pattern: clause('you may (.+)'),
  read([instruction = ''], text) {
    const step = text.steps(instruction);
    return (
      step &&
      ((run) => {
        if (!agrees(run, run.you, run.text)) return false;
        run.isOptional = true;
        const did = step(run);
        run.isOptional = false;
        return did;
      })
    );
  },
};

export const payCost: Wording = {
  pattern: clause('pay ((?:\\{[^X}]+\\})+)|(pay \\d+ life)'),
  read([mana, life = '']) {
    const cost = parseCost(mana || life);
    return cost && ((run) => paysIfAble(run, run.you, cost));
  },
};

export const whereXIs: Wording = {
  pattern: clause('(.+), where X is ([^,.]+)'),
  read([instruction = '', value = ''], text) {
    // An "its" there would mean something that the instruction has yet to name.
    const isAhead = /\b(?:its?|that)\b/.test(value) && /\btarget\b/i.test(instruction);
    const x = isAhead || /X target/.test(instruction) ? undefined : measured(text, value);
    const step = x && text.steps(instruction);
    return (
      x &&
      step &&
      ((run) => {
        run.x = x(run);
        return step(run);
      })
    );
  },
};
