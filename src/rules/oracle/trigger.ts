// Reads when a triggered ability triggers.
import { type Filter, parseFilter } from './filter.js';

const MENTIONS = {
  enters: /\benters?\b/,
  turnedUp: /face up/,
  turnedDown: /turned face down/,
  dies: /\bdies?\b|\bgraveyard\b/,
  leaves: /\bleaves?\b|\bexiled?\b|\breturned\b/,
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
} as const;

export type Occasion = keyof typeof MENTIONS;

export interface Condition {
  readonly on: Occasion;
  /** What it has to happen to: the source, what the source is attached to, or whatever fits. */
  readonly subject: 'self' | 'attached' | Filter;
  /** Who has to do it. */
  readonly by?: 'you' | 'opponent' | undefined;
  /** "One or more": once for all that happen together. */
  readonly once?: boolean;
}

export interface Trigger {
  readonly conditions: readonly Condition[];
  /** What the conditions that were not read speak of. */
  readonly unread: readonly Occasion[];
  readonly fromGraveyard: boolean;
  /** An "if it's a creature" after the condition. */
  readonly onlyIf: Filter | undefined;
  /** It has an "if" or a limit for each turn that the table can't settle. */
  readonly conditional: boolean;
}

const ANYTHING: Filter = { tests: [], controller: undefined, other: false, zone: undefined };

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
  [/^(?:attacks|blocks|specializes)$/, undefined],
];

function parseSubjects(text: string): Condition['subject'][] | undefined {
  if (text === '~') return ['self'];
  if (/^(?:enchanted|equipped) \w+$/.test(text)) return ['attached'];
  const filter = parseFilter(text.replace(/^(?:~ or )?(?:one or more )?/, ''));
  return filter?.zone === 'BATTLEFIELD' ? (text.startsWith('~ or ') ? ['self', filter] : [filter]) : undefined;
}

function parsePlayerCondition(clause: string): Condition[] | undefined {
  const [, who, deed = ''] = /^(you|an opponent|a player) (.+)$/.exec(clause) ?? [];
  const by = who === 'you' ? 'you' : who === 'an opponent' ? 'opponent' : undefined;
  if (/^manifests? dread$/.test(deed)) return [{ on: 'dread', subject: ANYTHING, by }];
  const [, spell, turned] = /^(?:casts? (~|an? .*spell.*)|turns? (an? .+) face up)$/.exec(deed) ?? [];
  const subject = spell === '~' ? 'self' : parseFilter(spell ?? turned ?? '');
  return subject && [{ on: spell ? 'cast' : 'turnedUp', subject, by }];
}

/** The conditions that were read, and the words of those that were not. */
function parseClause(clause: string): [Condition[], string] {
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
    if (event)
      conditions.push(...subjects.map((subject) => ({ ...event, subject, once: who.includes('one or more') })));
  }
  return [conditions, unread];
}

/** The condition and the effect. A comma within a list of types does not end the condition. */
export function splitTrigger(text: string): [string, string] | undefined {
  const match = /^((?:When|Whenever|At) .+?), (?!(?:[\w-]+, )*(?:or|and|and\/or) |non\w+ )(.+)$/s.exec(text);
  return match ? [match[1] ?? '', match[2] ?? ''] : undefined;
}

export function parseTrigger(text: string): Trigger | undefined {
  const [when, effect] = splitTrigger(text) ?? [];
  if (when === undefined || effect === undefined) return undefined;
  const clauses = when
    .split(/^When(?:ever)? |,? (?:and|or) when(?:ever)? | and (?=at the )/)
    .filter((clause) => clause && !/^at /i.test(clause))
    .map(parseClause);
  const conditions = clauses.flatMap(([read]) => read);
  const unreadWords = clauses.map(([, words]) => words).join(' ');
  const onlyIf = parseFilter(/^if it's (an? [\w ]+), /.exec(effect)?.[1] ?? '');
  return {
    conditions,
    unread: (Object.keys(MENTIONS) as Occasion[]).filter((occasion) => MENTIONS[occasion].test(unreadWords)),
    fromGraveyard: !when.includes('~') && /~ (?:from|is in) your graveyard/.test(effect),
    onlyIf,
    conditional: (effect.startsWith('if ') && !onlyIf) || /triggers only/.test(effect),
  };
}
