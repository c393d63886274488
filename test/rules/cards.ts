// The starter cards, and invented ones: the judge reads text, so it can't tell them from a new set.
import { readFileSync } from 'node:fs';
import { cardSource } from '../../src/rules/index.js';

const face = (name, manaCost, typeLine, oracleText = '', size = '') => {
  const [power, toughness] = size ? size.split('/') : [];
  return { name, manaCost, typeLine, oracleText, power, toughness };
};
const card = (...facts) => ({ id: facts[0], name: facts[0], layout: 'normal', faces: [face(...facts)] });
const faced = (layout, ...faces) => ({
  id: faces[0].name,
  name: faces.map(({ name }) => name).join(' // '),
  layout,
  faces,
});
const morph = (name, text, size = '3/3') => card(name, '{4}{G}', 'Creature — Beast', text, size);
const aura = (name, cost, text) => card(name, cost, 'Enchantment — Aura', `Enchant creature\n${text}`);

const INVENTED = [
  morph('Plain Morph', 'Morph {1}{G}'),
  morph('Mega Morph', 'Megamorph {1}{G}'),
  morph('Hybrid Disguise', 'Disguise {R/W}{G/W}'),
  morph('Flash Morph', 'Flash\nMorph {G}'),
  morph('Hexproof Morph', 'Hexproof\nMorph {G}'),
  morph('Shroud Morph', 'Shroud\nMorph {G}'),
  morph('Protected Morph', 'Protection from white and from artifacts\nMorph {G}'),
  morph('X Morph', 'Morph {X}{X}{R}\nWhen this creature is turned face up, create X Goblin tokens.'),
  morph('Life Morph', 'Morph—Pay 5 life.'),
  morph('Discard Morph', 'Morph—Discard a Zombie card.'),
  morph('Reveal Morph', 'Morph—Reveal a black card in your hand.'),
  morph('Sacrifice Morph', 'Morph—Sacrifice two Mountains.'),
  morph('Return Morph', "Morph—Return a Bird you control to its owner's hand."),
  morph('Riddle Morph', 'Morph—Win a coin flip.'),
  morph('Growing Morph', 'Morph {G}\nAs this creature is turned face up, put four +1/+1 counters on it.', '0/0'),
  morph(
    'Sizing Morph',
    'As this creature enters or is turned face up, it becomes your choice of 5/1 or 1/5.\nMorph {U}',
    '*/*',
  ),
  morph(
    'Copying Morph',
    'As this creature enters or is turned face up, you may choose another creature on the battlefield. If you do, until this creature is turned face down, it becomes a copy of that creature.\nMorph {U}',
    '0/0',
  ),
  card('Morph Land', '', 'Land', 'Morph {2}'),
  card('Morph Enchantment', '{1}{W}', 'Enchantment', 'Morph {1}{W}'),
  aura(
    'Morph Aura',
    '{B}',
    'Morph—Sacrifice another creature.\nAs this Aura is turned face up, you may attach it to a creature.',
  ),
  aura('White Aura', '{W}', 'Enchanted creature gets +1/+2.'),
  aura('Red Aura', '{R}', "Enchanted creature can't block."),
  aura('Stealing Aura', '{W}', 'You control enchanted creature.'),
  card('Blade', '{1}', 'Artifact — Equipment', 'Equipped creature gets +2/+0.\nEquip {1}'),
  card('Peak', '', 'Basic Land — Mountain'),
  card('Living Land', '', 'Land Creature — Forest Dryad', '', '1/1'),
  card('Free Golem', '{0}', 'Artifact Creature — Golem', '', '1/1'),
  card('X Hydra', '{X}{G}', 'Creature — Hydra', 'This creature enters with X +1/+1 counters on it.', '0/0'),
  card('Black Zombie', '{B}', 'Creature — Zombie', '', '1/1'),
  card('Anyform', '{U}', 'Creature — Shapeshifter', 'Changeling', '1/1'),
  card('Old Hero', '{W}', 'Legendary Creature — Human', '', '2/2'),
  card('Lord', '{G}', 'Creature — Elf', 'Other creatures you control get +1/+1.', '1/1'),
  card('Watcher', '{W}', 'Creature — Bird', 'Whenever a permanent is turned face up, you may draw a card.', '1/1'),
  card('Greeter', '{W}', 'Creature — Cleric', 'Whenever another creature enters, you gain 1 life.', '1/1'),
  card('Dread Watcher', '{U}', 'Creature — Human', 'Whenever you manifest dread, scry 1.', '1/3'),
  card('Meekness', '{2}{W}', 'Enchantment', 'All creatures lose all abilities and have base power and toughness 1/1.'),
  card('Red Moon', '{2}{R}', 'Enchantment', 'Nonbasic lands are Mountains.'),
  card('Chisel', '{2}', 'Artifact', 'Face-down creature spells you cast cost {1} less to cast.'),
  card('Morph Tax', '{2}', 'Artifact', 'All morph costs cost {2} more.'),
  card('Lens', '{1}', 'Artifact', "You may look at face-down creatures you don't control any time."),
  card('Odd Law', '{3}', 'Enchantment', 'Players play with their hats on.'),
  card('Green Bane', '{B}', 'Instant', 'Destroy target nongreen creature.'),
  card('Hasty Spark', '{R}', 'Instant', 'Split second\nHasty Spark deals 2 damage to any target.'),
  card('Flip Trick', '{U}', 'Instant', 'Turn target face-down creature face up.'),
  card('Odd Spell', '{U}', 'Instant', 'You gain 1 life. Juggle.'),
  card('Study', '{2}', 'Artifact', '{1}: Untap this artifact, then draw a card.'),
  card('Refusal', '{U}', 'Instant', 'Counter target spell unless its controller pays {3}.'),
  card('Two Roads', '{G}', 'Instant', 'Choose one —\n• Exile target artifact.\n• Manifest dread.'),
  card('Loan', '{R}', 'Instant', 'Gain control of target creature until end of turn. Untap it.'),
  card(
    'Seeker',
    '{G}',
    'Instant',
    'Search your library for a land card, reveal it, put it into your hand, then shuffle.',
  ),
  card('Scroll', '{3}', 'Artifact', '{T}: Manifest a card from your hand.'),
  card('Spyglass', '{1}', 'Artifact', '{1}: Look at target face-down creature.'),
  card(
    'Mist',
    '{4}{U}',
    'Enchantment',
    'At the beginning of your end step, you may manifest the top card of your library.\nExile a face-down permanent you control face up: You may play that card this turn.',
  ),
  card(
    'Shrieker',
    '{2}{G}',
    'Creature — Beast',
    "{1}{G}: Reveal target face-down permanent. If it's a creature card, you may turn it face up.",
    '3/3',
  ),
  card(
    'Zealot',
    '{G}',
    'Creature — Elf',
    '{T}: Add one mana of any color.\n{T}: Add two mana of any one color. Spend this mana only to turn permanents face up.',
    '0/4',
  ),
  card(
    'Gardener',
    '{4}{G}',
    'Creature — Treefolk',
    "Whenever another nontoken creature you control dies, you may return it to the battlefield face down under its owner's control. It's a Forest land.",
    '5/5',
  ),
  morph(
    'Breeding Morph',
    'Morph {G}\nWhen this creature is turned face up, create two tapped 1/1 white Dog creature tokens.',
  ),
  morph(
    'Burning Morph',
    'Morph {R}\nWhen this creature is turned face up, it deals 3 damage divided as you choose among one, two, or three targets.',
  ),
  { ...card('Walker'), faces: [{ ...face('Walker', '{2}{U}', 'Legendary Planeswalker — Test'), loyalty: '3' }] },
  faced(
    'transform',
    face('Day Side', '{U}', 'Creature — Human', '', '1/1'),
    face('Night Side', '', 'Creature — Horror', '', '3/2'),
  ),
  faced(
    'modal_dfc',
    face('Spell Side', '{G}', 'Sorcery', 'Scry 1.'),
    face('Beast Side', '{G}', 'Creature — Beast', '', '3/3'),
  ),
  faced('meld', face('Meld Half', '{W}', 'Creature — Angel', '', '2/2')),
  faced(
    'adventure',
    face('Wanderer', '{R}', 'Creature — Giant', '', '4/3'),
    face('Errand', '{R}', 'Instant — Adventure', 'Scry 1.'),
  ),
  faced('split', face('Here', '{R}', 'Instant', 'Scry 1.'), face('There', '{U}', 'Sorcery', 'Scry 2.')),
];

const STARTER = JSON.parse(readFileSync(new URL('../../starter/cards.json', import.meta.url), 'utf8'));

export const CARD_NAMES = [...STARTER, ...INVENTED].map(({ name }) => name);
export const cards = cardSource([...STARTER, ...INVENTED]);

export const EFREET = 'Efreet Weaponmaster';
export const CODEBREAKER = 'Fugitive Codebreaker';
export const OCULUS = 'Abhorrent Oculus';
export const NURTURING = 'Formless Nurturing';
export const GUIDE = 'Ainok Guide';
