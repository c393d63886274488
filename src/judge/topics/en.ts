import type { Vocabulary } from './vocabulary.js';

const TURN_UP = /\bturn(?:s|ed|ing)?\b[^.]* face up/;
const TURN_OVER = /\bturn(?:s|ed|ing)?\b[^.]* face (?:up|down)/;
const BY_MANA_COST = /\b(?:manifested|cloaked)\b/;
const LOSES_ABILITIES = /\blos(?:es?|t|ing) (?:all )?(?:of )?(?:its |their )?abilities/;
const DOUBLE_FACED = /double faced/;
const SHOWN = /\breveal/;

export const en: Vocabulary = {
  faceDownPlay:
    /face down|2\/2 creature (?:spell )?(?:with|that has)[^.]* no name|\b(?:mega)?morph\b|\bdisguise\b|\bmanifest(?:s|ed|ing)?\b|\bcloak(?:ed|ing| a| the)\b|turn\w* (?:\w+ ){0,3}face up/,
  otherSenses:
    /\bexil|\bforet|\bplanes?\b|planar|conspirac|\bschemes?\b|\bpiles?\b|\bdraft|\bmeld|hideaway|contraption|attraction|\bdeck\b|\blibrary\b/,
  mechanic:
    /\b(?:mega)?morph\b|\bdisguise\b|\bmanifest|\bcloak(?:ed)?\b|face down (?:creature|permanent|spell)|battlefield face down/,
  signs: {
    'morph-cast': [
      /morph (?:ability )?lets you cast|cast[^.]* face down[^.]*(?:using|with|due to|because of)[^.]*morph/,
    ],
    'disguise-cast': [/disguise (?:ability )?lets you cast|cast[^.]* face down[^.]*(?:using|with|due to)[^.]*disguise/],
    'face-down-spell': [
      /face down (?:creature )?spell|cast[^.]* face down/,
      /alternative cost|mana value|converted mana cost/,
    ],
    'face-down-characteristics': [/\b2\/2\b/, /no name|colorless|no abilities/],
    'disguise-ward': [/\bward\b/, /creature spell|disguise/],
    'effects-apply-on-top': [/other effects[^.]* (?:grant|change)/],
    'no-name': [/(?:same|share a) name/, /no name|n't have (?:a )?names?/],
    'morph-turn-up': [TURN_UP, /morph cost/],
    'disguise-turn-up': [TURN_UP, /disguise (?:\(?or morph\)? )?cost/],
    'manifest-turn-up': [BY_MANA_COST, TURN_UP, /pay\w* its mana cost/],
    'manifest-reads-the-card': [/ignoring any [^.]*(?:copy|type changing) effects/],
    'special-action': [TURN_UP, /special action|split second/],
    'spell-stays-down': [/face down spell can(?:not|'t)/],
    'manifested-morph': [BY_MANA_COST, /would have[^.]*(?:morph|disguise)|(?:morph|disguise)[^.]* or [^.]*mana cost/],
    'lost-abilities': [LOSES_ABILITIES, /morph|disguise/],
    'manifest-without-abilities': [BY_MANA_COST, LOSES_ABILITIES, /\bstill\b/],
    'instant-sorcery-stays-down': [/instant or sorcery/, /(?:remains|stays)[^.]* face down/],
    'no-enters-trigger': [TURN_UP, /(?:n't|not) (?:cause|trigger)[^.]*\benters?\b|\benters\b[^.]*(?:n't|not) trigger/],
    'same-permanent': [TURN_OVER, /same (?:permanent|creature|object)/],
    'attachments-stay': [TURN_OVER, /\bauras?\b|equipment|\benchant\b/, /n't affected|continue to|remain|\bstays?\b/],
    'legality-rechecked': [TURN_OVER, /legality|illegal|legally/],
    'tapped-unchanged': [TURN_OVER, /tapped or untapped/],
    'look-at-own': [/(?:can|may) look at[^.]*face down[^.]* you control|controls a face down[^.]* may look/],
    'look-at-others': [/(?:can't|not get to) look at/],
    'reveal-leaving-battlefield': [/face down (?:permanent|creature)[^.]* leaves the battlefield/, SHOWN],
    'reveal-leaving-stack': [/face down spell[^.]* (?:leaves the stack|countered)/, SHOWN],
    'reveal-leaving-game': [/leaves? the game|game ends/, SHOWN],
    'keep-apart': [/differentiated|mix up/],
    'track-cause': [/caused them to be face down|how each became face down/],
    'double-faced-manifested': [DOUBLE_FACED, /manifested|cloaked|put onto the battlefield face down/],
    'double-faced-front': [DOUBLE_FACED, /front face/, TURN_UP],
    'double-faced-stays-up': [DOUBLE_FACED, /(?:can't|cannot|won't) be turned face down/],
    'manifest-dread': [/manifest dread/, /top two cards|only one card/],
    'dread-short-library': [/manifest dread/, /only one card|no cards|one or fewer/],
    'dread-still-triggers': [/whenever you manifest dread/, /still trigger/],
    'cast-timing': [/cast[^.]* face down/, /\bflash\b|timing|main phase/],
    'no-permission': [/can't (?:be )?cast[^.]* face down/],
    manifest: [/to manifest a card|manifest one|face down permanent is a 2\/2|manifested one at a time|still manifest/],
    cloak: [/\bcloaked\b|to cloak\b/],
    ward: [/\bward\b/, /target|trigger/],
    'turned-down-by-effect': [/turn(?:s|ed)? (?:\w+ ){0,3}face down/, /\b2\/2\b|morph/],
    'already-down': [/already face down/],
    'enters-face-down': [/(?:enters?|onto) (?:the battlefield )?face down/, /(?:n't|not) (?:trigger|apply)/],
    'face-down-copy': [/cop(?:y|ies) (?:of )?a face down|face down[^.]* becomes a copy|copiable/],
    'as-turned-up': [
      TURN_UP,
      /^(?!.*instant or sorcery card)/s,
      /\btrigger(?:s|ed)? (?:occurs|if|when|whenever|no matter|regardless)|\bas\b[^.]{1,40} is turned face up/,
    ],
    'state-based-actions': [TURN_OVER, /state based|damage (?:remains|marked)|lethal/],
    'cost-reduction': [/morph|disguise|face down[^.]* spell/, /\breduc/],
    megamorph: [/megamorph/],
    'x-in-cost': [/\bx\b/, /morph|disguise|manifested/],
    'no-mana-cost': [BY_MANA_COST, /(?:card|creature) (?:with|that has) no mana cost/],
    'turned-up-by-effect': [/effect (?:turns|that turns|tries to turn)[^.]* face up/],
    'cannot-turn-up': [/can't be turned face up/, /opponent|enchanted|during/],
  },
  signsAnywhere: {
    'additional-cost': [/additional costs? must (?:still )?be paid/, /without paying|alternative cost/],
    'empty-hand-draw': [/no cards in (?:your )?hand/, /discard/, /still draw/],
    'form-empty-library': [/no cards in your library/, /graveyard as a state based action/],
    'attachments-stay': [/enchanted creature is turned face up/],
  },
};
