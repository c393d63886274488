// What players say, and what rulings and rules say for it.

import { wordSet } from '../text/words.js';

/** Words of chat and grammar, which say nothing of where the answer is. */
export const FILLERS = wordSet(`
  a an the of to in on at by for and or but so as is are am was were be been being it its it's do does did doing done
  i i'm im me my mine we us our you your u ur he she him her his hes shes he's she's they them their they're theyre
  this that these those there here what what's whats which who whom whose how why where when if then than with from
  into onto about off out up down over can could would will should may might shall have has had having get gets got
  getting go goes going went make makes made let lets just really actually exactly even also too very much any some
  someone somebody anyone anybody something anything stuff thing things happen happens happened work works working
  mean means say says said ok okay hey hi hello pls plz please thanks thx lol yes yeah no not question quick wondering
  know think sure like right now able allowed possible true correct way use using used want wants try trying need needs
  don't dont doesn't doesnt isn't isnt won't wont didn't didnt aren't arent one ones good bad friend buddy help judge
  all m ve ll d dumb stupid weird guess tell told else completely whole
  only while trick between gg mtg magic interact interacts interaction vs versus come comes came give gives given basically technically around
`);

/**
 * Commas part the ways of saying one thing, on both sides, and `+` parts the things that one word says together.
 * A word stands for all its forms. It is also looked for as it was typed, and the longest phrase wins.
 */
export const SLANG: Readonly<Record<string, string>> = {
  // Zones, cards and people
  'yard, gy, grave, bin, gyard': 'graveyard',
  'deck, top deck, topdeck': 'library, deck',
  'board, field, bf, in play, into play': 'battlefield',
  'sb, side board, wishboard': 'sideboard, outside the game',
  'guy, dude, critter, dork, body, minion, monster, mob': 'creature',
  'pw, walker, planes walker': 'planeswalker',
  'opp, oppo, op, enemy, other player, other people': 'opponent',
  'ppl, people, person, everyone, everybody': 'player',
  'cmdr, general, edh, cedh': 'commander',
  'pod, free for all, ffa, four player, 4 player, 3 player': 'multiplayer',
  '2hg, thg': 'two headed giant',
  'rock, mana rock': 'artifact + mana ability',
  'fetch, fetchland, fetch land': 'fetch, activated ability + land',
  'manland, man land, creature land': 'land + becomes a creature',
  'shockland, dual land': 'nonbasic, land type',
  'double faced, dfc, mdfc, tdfc, flip card, two sided, double sided, flipwalker, werewolf': 'double faced',
  'backside, back side, other side': 'back face',
  legend: 'legendary, legend',
  'gear, equips': 'equipment',
  perm: 'permanent',
  'lord, anthem': 'anthem, creatures you control get, static ability',
  vanilla: 'no abilities',
  'tribe, tribal, typal': 'creature type, kindred',
  'color, colour': 'color, colorless',
  colourless: 'colorless',
  'p/t, stats, size': 'power and toughness, size',
  'cmc, mv, converted mana cost, converted cost, mana value': 'mana value, converted mana cost',
  pip: 'mana symbol, colored',
  'ult, ultimate, uptick, downtick, tick up, plus ability, minus ability': 'loyalty ability, loyalty counter, ultimate',
  landfall: 'landfall, land enters + enters the battlefield, triggered ability',
  'x spell, x cost, x': '{x}, x, value of x',

  // Terms whose single words would be taken for something else
  'double strike, doublestrike': 'double strike',
  'first strike, firststrike': 'first strike',
  'split second': 'split second',
  'legend rule, legendary rule': 'legend rule',
  'phase out, phased out, phase in': 'phase out, phase in, phasing',
  'extra turn': 'extra turn',
  'is countered, gets countered, got countered, was countered, be countered, they counter':
    'is countered, was countered, were countered, be countered, countered',

  // What happens to cards
  'just played, just cast, played this turn, cast this turn, turn it was, just came in, turn i play, turn i cast, turn it comes, turn it came, turn it enters, turn he comes':
    'summoning sick, continuously, came under your control, same turn',
  'toss, chuck, ditch': 'discard',
  'knock off': 'fall off, unattached',
  'land drop, land play, land for turn, land for the turn': 'land drop, land play, playing a land, additional land',
  'etb, etbs, enter trigger, enters trigger, comes into play, cip, enter the battlefield':
    'enters the battlefield, enters ability, enters triggered, enter',
  'come in, came in, come down, came down, hit the battlefield, hit the board, hit the field, land on, come out':
    'enter, came in',
  'ltb, ltbs, leave play, leave trigger': 'leaves the battlefield',
  'kill, blow up, blown up, nuke, murder, shoot, killed off':
    'destroy, die, leaves the battlefield, no longer on the battlefield',
  'removal, kill spell, removal spell, spot removal': 'destroy, target',
  'remove, gone, get rid of, goes away, go away, disappear, vanish':
    'remove, leaves the battlefield, no longer on the battlefield, gone',
  'die, dead, death': 'die, put into a graveyard, leaves the battlefield',
  'death trigger, dies trigger, die trigger': 'die + trigger',
  'wipe, board wipe, boardwipe, wrath, sweeper, mass removal': 'board wipe, destroy all, all creatures, same time',
  edict: 'sacrifice',
  'sac, sack, saccing, sacced, sacing, crack, pop': 'sacrifice',
  'bounce, unsummon': "bounce, owner's hand, return, leaves the battlefield",
  'blink, flicker': 'flicker, exiled, new object + return',
  'reanimate, reanimation, rez, recur, recursion, resurrect': 'reanimate, return, graveyard',
  'bring back, come back, came back, get back, brought back': 'return, come back',
  'cheat, cheat in, cheat out, put in, sneak in, drop': 'put onto the battlefield, without being cast',
  tuck: 'library + put',
  'steal, stole, stolen, take control, mind control, threaten, borrow, theft': 'gain control, control, steal',
  'tutor, look for, dig for': 'search',
  'grab, pick, select, get to pick': 'choose, find',
  'pump, buff, boost, grow, bigger': 'pump, +1/+1, modify, bonus, power and toughness',
  'shrink, debuff, smaller, -x/-x, -1/-1, -2/-2, -3/-3, -4/-4, -5/-5': 'shrink, -1/-1, toughness',
  'ping, burn, zap, hurt, dmg': 'damage',
  drain: 'lose life, life lost',
  'lifegain, heal': 'gain life',
  'life loss, loss of life, lose life': 'lose life, loss of life, life loss',
  'hp, health': 'life total',
  'loot, rummage': 'draw + discard',
  wheel: 'discard + draw',
  cantrip: 'draw',
  pitch: 'discard, exile, alternative cost',
  'deck myself, deck out, decked, decking, mill out, milled out, no library, no deck, empty deck, run out of cards':
    'empty library, no cards in, library is empty',
  'empty library, library is empty': 'empty library, no cards in, library is empty',
  'clone, copied, duplicate': 'copy',
  animate: 'becomes a creature, animate',
  fog: 'prevent + combat damage',
  regen: 'regenerate',
  'indy, indestructable': 'indestructible',
  'pro, prot': 'protection',
  'flyer, flier, fly': 'flying',
  unblockable: "can't be blocked",
  "uncounterable, cant be countered, cannot be countered, can't be countered": "can't be countered",
  'counterspell, counter spell, counter magic, countermagic': 'counterspell, counter target spell, countered',
  'fizzle, whiff, fizzled out': "fizzle, illegal target, doesn't resolve, won't resolve",
  'redirect, deflect, retarget, swerve, misdirect': 'change the target, new target, redirect',
  'hit, aim at, point at': 'target, affect',
  'mull, mulligan, london mulligan': 'mulligan',
  'scoop, surrender, forfeit, give up, resign': 'concede',
  'infinite, go infinite, endless, combo': 'loop',
  'forever, permanently, for good': 'indefinitely, forever',
  tie: 'tie, game is a draw',

  // Face-down play
  'unmorph, unmorphing, demorph, undisguise, uncloak, unmanifest, morph up': 'face up + morph, face down',
  'flip up, flip over, flip it, flip face up, turn up, turned up, turn over, turn it up, turn it over, face up, faceup':
    'face up',
  flip: 'face up, transform, flip, reveal',
  'face down, facedown, flip down': 'face down',
  morph: 'morph, face down',
  manifest: 'manifest, face down',
  disguise: 'disguise, face down',
  cloak: 'cloak, face down',
  'peek, look at, see': 'look at, see, look',
  show: 'reveal, show',

  // Costs and timing
  'free, for free, free cast, without paying, no cost': 'without paying, free, reduce',
  'tax, more expensive, cost more, cost extra, pay more, pay extra': 'cost more, cost increase, additional cost, tax',
  'cheaper, discount, reducer, cost reducer, cost reduction, cost less, reduce': 'cost less, cost reduction, reduce',
  'commander tax, command tax': 'commander tax, commander + additional, {2}',
  'alt cost, alternate cost': 'alternative cost',
  'extra cost': 'additional cost',
  kick: 'kicker, additional cost, kick',
  'hardcast, hard cast': 'cast + mana cost',
  'pay, paid, spend, spent': 'pay, paid, spend, spent',
  'float, floating, unspent, carry over, leftover': 'unspent, mana pool, float',
  'tapped out': 'tapped',
  ramp: 'land, mana',
  'summoning sick, summoning sickness, summon sick, sick, sickness':
    'summoning sick, summoning sickness, continuously, came under your control',
  'swing, swing in, swing with': 'attack',
  'chump, chump block': 'block',
  blocker: 'blocker, block',
  attacker: 'attacker, attack',
  'double block, gang block, triple block': 'multiple blockers, two or more creatures + block',
  connect: 'combat damage + player',
  'respond, response, react, in resp, interrupt': 'respond, response, before it resolves, take actions, priority',
  'instant speed': 'instant speed, any time, priority, instant, whenever you want, timing',
  'sorcery speed': 'sorcery speed, sorcery, main phase, timing',
  'their turn, opponents turn, opps turn, other turn, off turn': "their turn, opponent's turn, timing, other player's",
  'eot, end of turn': 'end of turn, end step',
  'turn 1, turn one, t1': 'first turn',
  'right away, immediately, instantly, straight away': 'immediately, right away, wait',
  'at once, same time, simultaneously, together, all at once': 'same time, simultaneously, at once, together',
  'proc, go off, goes off, fire, fire off, set off, trig, turn on': 'trigger',
  'sba, sbas': 'state based',
  apnap: 'apnap, active player',
  'wear off, expire, run out': 'wear off, end, until, expire',
};

/** Everyday words, written the same way. The first synonym of each is the one that cues use. */
export const SYNONYMS: Readonly<Record<string, string>> = {
  'stop, shut off, shut down, turn off, disable, negate, nullify, cancel, hose, block out':
    "stop, affect, unaffected, prevent, can't, won't, lose",
  'get around, get past, get through, bypass, go through, ignore, dodge': 'ignore, affect, target',
  'save, protect, survive, alive': 'save, prevent, protect, survive, still',
  'beat, override, trump, win over, overrule': 'beat, precedence, override, overrule, overwrite',
  'can i, can u, can you, can we, am i allowed': "you can, you may, you can't, you must",
  'cant, cannot, can not, unable': "can't",
  'itself, himself, herself, themselves, its own, self': 'itself, own, himself, herself, including, that ability',
  'my own, myself, me too, yourself': 'your own, yourself, including, you control',
  'double, twice, two times, 2x': 'double, twice, additional time, two times',
  'stack with, stack up, they stack, it stack, cumulative': 'cumulative, redundant, additional, two',
  'two, 2, second, multiple, several, more than one': 'two, second, multiple, more than one, additional',
  both: 'both, each, two',
  'three, 3': 'three, 3',
  'cards left, card left, not enough, too few, run low': 'not enough, enough, fewer, left',
  'zero, 0, none': '0, zero',
  'negative, below zero, below 0': 'negative, less than 0, 0 or less',
  'keep, kept, stay, remain, retain, stick around': 'keep, remain, stay, retain, continue, still',
  'lose, lost, loss': 'lose, lost, loss',
  'draw, drew, drawn': 'draw, drew, drawn',
  'deal, dealt': 'deal, dealt',
  'choose, chose, chosen, choice, decide': 'choose, chose, chosen, choice, decide',
  'leave, left': 'leave, left',
  count: 'count, include, consider',
  'have to, has to, must, forced, mandatory, required, optional':
    'must, have to, optional, mandatory, required, choose not',
  'later, afterwards, after that, next turn, second main': 'later, after, at the time, wait',
  'earlier, already, previously, prior': 'earlier, already, before, prior',
  'again, again and again, repeatedly, over and over, reuse': 'again, more than once, multiple times',
  'check, rechecked, recheck': 'check',
  'both have, both control, two players, each have': 'each player controls, each control, two players',
  'any time, anytime, whenever i want, whenever you want': 'any time, priority',
  max: 'maximum',
  min: 'minimum',
  'how many, how much': 'how many, how much, number, amount',
  halve: 'half',
  'cancel out': 'removed, cancel',
  'fall off, unequip': 'unattached, fall off',
};
