// Reads when a triggered ability triggers.
import { parseCircumstance } from './circumstance.js';
import { type Filter, parseFilter } from './filter.js';
import type { Circumstance } from './scene.js';

const MENTIONS = {
  enters: /\benters?\b/,
  turnedUp: /face up/,
  turnedDown: /turned face down/,
  dies: /\bdies?\b|\bgraveyard\b/,
  leaves: /\bleaves?\b|\bexiled?\b|\breturned\b/,
  toGRAVEYARD: /\binto [\w' ]+ graveyards?\b(?! from the battlefield)/,
  toEXILE: /\bexiled?\b/,
  toHAND: /\binto [\w' ]+ hand\b/,
  toLIBRARY: /\binto [\w' ]+ library\b/,
  fromGraveyard: /\b(?:leaves?|from) [\w' ]+ graveyard\b/,
  cast: /\bcasts?\b|\bplays?\b/,
  targeted: /\btargets?\b|\bcrime\b/,
  transforms: /\btransforms?\b/,
  dread: /\bmanifests?\b|\bcloaks?\b/,
  discard: /\bdiscards?\b|\bgraveyard\b/,
  draw: /\bdraws?\b(?! step)/,
  sacrifice: /\bsacrifice/,
  counters: /\bcounters?\b/,
  attach: /attached\b/,
  life: /\b(?:loses?|pays?) life\b/,
  gainLife: /\bgains? life\b/,
  damaged: /(?<!combat )damage\b|\bfights?\b/,
  tapped: /\btap(?:s|ped)?\b/,
  untapped: /\buntap(?:s|ped)?\b/,
  activate: /\bactivate|\bcycle/,
  created: /\bcreates?\b/,
  countered: /\bcountered\b|\bcounters a\b/,
  library: /\bscry|\bsurveil|\bsearch|\bshuffle|\bmill/,
  control: /\b(?:gains?|loses?) control\b/,
  endStep: /\bend step\b/,
} as const;

export type Occasion = keyof typeof MENTIONS;

const OCCASIONS = Object.keys(MENTIONS) as Occasion[];

export interface Condition {
  readonly on: Occasion;
  /** What it has to happen to: the source, what the source is attached to, a delayed trigger's "it", or whatever fits. */
  readonly subject: 'self' | 'attached' | 'linked' | Filter;
  /** Who has to do it. */
  readonly by?: 'you' | 'opponent' | undefined;
  /** "One or more": once for all that happen together. */
  readonly once?: boolean;
  /** Being targeted by an ability is not enough. */
  readonly bySpell?: boolean;
  readonly fromHand?: boolean;
}

export interface Trigger {
  readonly conditions: readonly Condition[];
  /** What the conditions that were not read speak of. */
  readonly unread: readonly Occasion[];
  /** A condition was not read, and speaks neither of an occasion nor of combat or a step: it could be met at any time. */
  readonly isObscure: boolean;
  /** The "if" after the condition. */
  readonly onlyIf: Circumstance | undefined;
  readonly oncePerTurn: boolean;
  /** It has an "if" or a limit that was not read. */
  readonly conditional: boolean;
}

const ANYTHING: Filter = { tests: [], controller: undefined, other: false, zone: undefined };

/** What the judge does not play out, so that the caller puts these triggers on the stack. */
const COMBAT_OR_STEP = /\b(?:attack|block|combat|upkeep|main phase|draw step|chaos ensues|planeswalk|unlock)/;

const VERBS: [RegExp, Omit<Condition, 'subject'> | undefined][] = [
  [/^enters?$/, { on: 'enters' }],
  [/^(?:is|are) turned face up$/, { on: 'turnedUp' }],
  [/^(?:is|are) turned face down$/, { on: 'turnedDown' }],
  [/^dies?$/, { on: 'dies' }],
  [/^leaves? the battlefield$/, { on: 'leaves' }],
  [/^transforms into ~$/, { on: 'transforms' }],
  [/^becomes the target of a spell(?:\/ability)?$/, { on: 'targeted' }],
  [/^becomes the target of a spell(?:\/ability)? an opponent controls$/, { on: 'targeted', by: 'opponent' }],
  [/^becomes the target of a spell(?:\/ability)? you control$/, { on: 'targeted', by: 'you' }],
  [/^becomes tapped$/, { on: 'tapped' }],
  [/^becomes untapped$/, { on: 'untapped' }],
  [/^(?:attacks|blocks|specializes)$/, undefined],
];

function parseSubjects(text: string): Condition['subject'][] | undefined {
  if (text === '~') return ['self'];
  if (text === 'it' || text === 'that creature') return ['linked'];
  if (/^(?:enchanted|equipped) \w+$/.test(text)) return ['attached'];
  const filter = parseFilter(text.replace(/^(?:~ or )?(?:one or more )?/, ''));
  return filter?.zone === 'BATTLEFIELD' ? (text.startsWith('~ or ') ? ['self', filter] : [filter]) : undefined;
}

function parsePlayerCondition(clause: string): Condition[] | undefined {
  const [, who, deed = ''] = /^(you|an opponent|a player) (.+)$/.exec(clause) ?? [];
  const by = who === 'you' ? 'you' : who === 'an opponent' ? 'opponent' : undefined;
  if (/^manifests? dread$/.test(deed)) return [{ on: 'dread', subject: ANYTHING, by }];
  if (/^gains? life$/.test(deed)) return [{ on: 'gainLife', subject: ANYTHING, by }];
  if (deed === 'sacrifice ~') return [{ on: 'sacrifice', subject: 'self', by }];
  const fromHand = /^casts? (an? .*spell) from (?:your|their) hand$/.exec(deed)?.[1];
  const handSpell = fromHand ? parseFilter(fromHand) : undefined;
  if (handSpell) return [{ on: 'cast', subject: handSpell, by, fromHand: true }];
  const [, spell, turned] = /^(?:casts? (~|an? .*spell.*)|turns? (an? .+) face up)$/.exec(deed) ?? [];
  const subject = spell === '~' ? 'self' : parseFilter(spell ?? turned ?? '');
  return subject && [{ on: spell ? 'cast' : 'turnedUp', subject, by }];
}

/** The conditions that were read, and the words of those that were not. */
function parseClause(clause: string): [Condition[], string] {
  const whose = /^at the beginning of (your|each|the|the next|each player's|each opponent's) end step$/i.exec(
    clause,
  )?.[1];
  const by = whose === 'your' ? 'you' : whose === "each opponent's" ? 'opponent' : undefined;
  if (whose) return [[{ on: 'endStep', subject: ANYTHING, by }], ''];
  if (/^at /i.test(clause)) return [[], clause];
  const byPlayer = parsePlayerCondition(clause);
  if (byPlayer) return [byPlayer, ''];
  const [, who = '', verbs = ''] =
    /^(.+?) ((?:enters?|is|are|dies?|leaves?|becomes|transforms|attacks|blocks)\b.*)$/.exec(clause) ?? [];
  // Whatever is turned face up was face down, and no longer is by the time that it is tested.
  const subjects = parseSubjects(verbs.includes('face up') ? who.replace('face-down ', '') : who);
  if (!subjects) return [[], clause];
  const conditions: Condition[] = [];
  let unread = '';
  for (const verb of verbs.replace('spell or ability', 'spell/ability').split(' or ')) {
    const known = VERBS.find(([pattern]) => pattern.test(verb));
    if (!known) unread += ` ${verb}`;
    const event = known?.[1];
    const limits = { once: who.includes('one or more'), bySpell: !verb.includes('/ability') };
    if (event) conditions.push(...subjects.map((subject) => Object.assign({}, event, { subject }, limits)));
  }
  return [conditions, unread];
}

/** The condition and the effect. A comma within a list of types does not end the condition. */
export function splitTrigger(text: string): [string, string] | undefined {
  const match = /^((?:When|Whenever|At) .+?), (?!(?:[\w-]+, )*(?:or|and|and\/or) |non\w+ )(.+)$/s.exec(text);
  return match ? [match[1] ?? '', match[2] ?? ''] : undefined;
}

export const ONCE_EACH_TURN = ' This ability triggers only once each turn.';

/** The "if" that an effect starts with, and the rest. */
export function splitIf(effect: string): [string, string] | undefined {
  const match = /^if (.+?), (.+)$/s.exec(effect);
  return match ? [match[1] ?? '', match[2] ?? ''] : undefined;
}

export function parseTrigger(text: string): Trigger | undefined {
  const [when, effect] = splitTrigger(text) ?? [];
  if (when === undefined || effect === undefined) return undefined;
  const clauses = when
    .split(/^When(?:ever)? |,? (?:and|or) when(?:ever)? | and (?=at the )/)
    .filter(Boolean)
    .map(parseClause);
  const conditions = clauses.flatMap(([read]) => read);
  const unreadWords = clauses.map(([, words]) => words).join(' ');
  const [ifClause] = splitIf(effect) ?? [];
  const onlyIf = ifClause === undefined ? undefined : parseCircumstance(ifClause);
  const mentioned = (words: string): Occasion[] => OCCASIONS.filter((occasion) => MENTIONS[occasion].test(words));
  const oncePerTurn = effect.endsWith(ONCE_EACH_TURN);
  return {
    conditions,
    unread: mentioned(unreadWords),
    isObscure: clauses.some(([, words]) => words && !COMBAT_OR_STEP.test(words) && mentioned(words).length === 0),
    onlyIf,
    oncePerTurn,
    conditional: (effect.startsWith('if ') && !onlyIf) || (/triggers only/.test(effect) && !oncePerTurn),
  };
}
