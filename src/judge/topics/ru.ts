import type { Vocabulary } from './vocabulary.js';

// Teams differ in their terms, so each pattern takes the usual variants.
const TURN_UP = /(?:перев[оеё]р|поворот)[^.]*(?:лицом|лицевой стороной) вверх/;
const TURN_OVER = /перев[оеё]р|поворот/;
const MORPH = /морф|оборот(?:ень|н)|превращени/;
const MANIFESTED = /проявл|манифест/;
const LOSES_ABILITIES = /теря[а-я]+ (?:все )?(?:свои )?способности/;
const DOUBLE_FACED = /двусторонн/;
const SHOWN = /показ|раскры/;
const DREAD = /прояв[а-я]+ ужас/;

export const ru: Vocabulary = {
  faceDownPlay:
    /рубашкой вверх|2\/2[^.]*(?:нет|без) имени|(?:лицом|лицевой стороной) (?:вниз|вверх)|морф|оборот(?:ень|н)|маскировк|прояв[а-я]+ ужас|проявленн/,
  otherSenses: /изгна|изгон|стопк|заговор/,
  mechanic: /морф|оборот(?:ень|н)|маскировк|прояв|перманент/,
  signs: {
    'morph-cast': [MORPH, /позволяет[^.]* разыгр/],
    'disguise-cast': [/маскировк[а-я]+ позволяет[^.]* разыгр/],
    'face-down-spell': [/заклинани/, /альтернативн/],
    'face-down-characteristics': [/2\/2/, /без имени|нет имени/],
    'disguise-ward': [/оберег/, /заклинание существа|маскировк/],
    'effects-apply-on-top': [/другие эффекты/],
    'no-name': [/нет им[её]н/, /совпада|того же имени|такого же имени/],
    'morph-turn-up': [TURN_UP, /стоимость (?:маскировки или )?(?:морфа|оборотня|превращения)/],
    'disguise-turn-up': [TURN_UP, /стоимость маскировки/],
    'manifest-turn-up': [MANIFESTED, TURN_UP, /плат[а-я]+ (?:его|её|ее) мана стоимость/],
    'manifest-reads-the-card': [/копировани[а-я]+ или изменени|type changing/],
    'special-action': [TURN_UP, /(?:особ|специальн)[а-я]+ действи/],
    'spell-stays-down': [/только перманент/, /заклинание[^.]* нельзя/],
    'manifested-morph': [MANIFESTED, /был[аио]? бы/, /стоимость (?:морфа|оборотня|превращения|маскировки)/],
    'lost-abilities': [LOSES_ABILITIES, /морф|оборот|превращени|маскировк/],
    'manifest-without-abilities': [MANIFESTED, LOSES_ABILITIES, /вс[её] (?:ещ[её]|равно)|по прежнему/],
    'instant-sorcery-stays-down': [/мгновенного заклинания или волшебства/, /оста[её]тся|останется/],
    'no-enters-trigger': [TURN_UP, /не вызыва[^.]*выход/],
    'same-permanent': [TURN_OVER, /тем же (?:самым )?перманентом/],
    'attachments-stay': [TURN_OVER, /аур/, /не затрагива|оста[юн]/],
    'legality-rechecked': [TURN_OVER, /легальн/],
    'tapped-unchanged': [TURN_OVER, /пов[её]рнут (?:он|этот перманент) или/],
    'look-at-own': [/вы можете (?:по)?смотреть/],
    'look-at-others': [/не можете (?:по)?смотреть/],
    'reveal-leaving-battlefield': [/покидает поле (?:битвы|боя)/, SHOWN],
    'reveal-leaving-stack': [/покидает стек/, SHOWN],
    'reveal-leaving-game': [/покидаете игру|игра заканчивается/, SHOWN],
    'keep-apart': [/отличить друг от друга|перемешивать/],
    'track-cause': [/отличить друг от друга/, /как(?:ая|ой) способност|отслежива/],
    'double-faced-manifested': [DOUBLE_FACED, MANIFESTED],
    'double-faced-front': [DOUBLE_FACED, /(?:лицевая|передняя) сторона/, TURN_UP],
    'double-faced-stays-up': [DOUBLE_FACED, /(?:нельзя|не может быть) перев[её]рн/],
    'manifest-dread': [DREAD, /две верхние|всего одна карта/],
    'dread-short-library': [DREAD, /одна карта|нет карт|one or fewer/],
    'dread-still-triggers': [DREAD, /вс[её] равно сработа/],
    megamorph: [/мегаморф|мегаоборот|мегапревращ/],
  },
  signsAnywhere: {
    'additional-cost': [/дополнительн[а-я]+ стоимост/, /без [оу]платы/],
    'empty-hand-draw': [/нет карт/, /сброс/, /вс[её] равно возьм/],
    'form-empty-library': [/библиотеке нет карт/, /кладбище[^.]*состояни/],
  },
};
