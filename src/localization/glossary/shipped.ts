import type { GlossaryTerm } from './term.js';

const printed = 'Так на печатных картах.';

const russian: readonly GlossaryTerm[] = [
  {
    english: 'face down',
    preferred: ['рубашкой вверх'],
    discouraged: ['лицом вниз', 'лицевой стороной вниз'],
    note: printed,
  },
  {
    english: 'face up',
    preferred: ['лицевой стороной вверх', 'рубашкой вниз'],
    discouraged: ['лицом вверх'],
    note: 'На печатных картах — «рубашкой вниз».',
  },
  { english: 'morph', preferred: ['оборотень'], discouraged: ['морф', 'превращение'], note: printed },
  { english: 'megamorph', preferred: ['мегаоборотень'], discouraged: ['мегаморф', 'мегапревращение'], note: printed },
  {
    english: 'manifest',
    preferred: ['проявить', 'проявлять', 'проявленный', 'проявлен', 'воплотить', 'воплощать', 'воплощённый'],
    discouraged: ['манифест', 'манифестировать'],
    note: 'На печатных картах — «воплотить».',
  },
  {
    english: 'manifest dread',
    preferred: ['проявить ужас', 'проявлять ужас', 'проявление ужаса'],
    discouraged: [],
    note: null,
  },
  { english: 'disguise', preferred: ['маскировка'], discouraged: [], note: null },
  { english: 'ward', preferred: ['оберег'], discouraged: [], note: printed },
  { english: 'battlefield', preferred: ['поле битвы'], discouraged: ['поле боя'], note: printed },
  {
    english: 'mana value',
    preferred: ['мановая ценность', 'мана-ценность'],
    discouraged: ['значение маны', 'конвертированная мана-стоимость'],
    note: null,
  },
  { english: 'special action', preferred: ['специальное действие', 'особое действие'], discouraged: [], note: null },
];

/** The terms that a locale starts with. A team's own entries are laid over them. */
export function shippedGlossary(locale: string): readonly GlossaryTerm[] {
  return locale === 'ru' ? russian : [];
}
