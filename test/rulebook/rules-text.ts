// Made-up editions of the rules, in the shape of Wizards' text file.

export interface Wording {
  date?: string;
  /** Morph's number, which moves between editions. */
  morph?: number;
  look?: string;
  more?: string[];
}

const wrap = (opening: string[], [glossary, credits]: string[], contents: string[], rules: string[], terms: string[]) =>
  `${[...opening, contents.join('\r\n'), `${glossary}\r\n\r\n${credits}`, ...rules, glossary, ...terms, credits, 'Made up for a test.'].join('\r\n\r\n')}\r\n`;

export function englishRules({ date = 'August 7, 2026', morph = 37, look = 'your own', more = [] }: Wording = {}) {
  return wrap(
    ['Magic: The Gathering Comprehensive Rules', `These rules are effective as of ${date}.`, 'Contents'],
    ['Glossary', 'Credits'],
    ['7. Additional Rules', '702. Keyword Abilities', '708. Face-Down Spells and Permanents'],
    [
      '7. Additional Rules',
      '702. Keyword Abilities',
      '702.4. Double Strike',
      '702.4a Double strike is a static ability.',
      '702.4b A creature with it hits in both damage steps.',
      '702.14. Landwalk',
      '702.14a A walker of that land passes unblocked.',
      `702.${morph}. Morph`,
      `702.${morph}a Morph hides a card [for now]. See rule 708, “Face-Down Spells and Permanents.”`,
      `702.${morph}e Whenever you hold priority, you may turn a face-down permanent you control with a morph cost over, and no player may respond.\r\nExample: Ann pays {1}{U} at once.\r\n     Bob can only watch.`,
      '708. Face-Down Spells and Permanents',
      `708.5. You may look at ${look} hidden permanents whenever you like, and at no others.`,
      ...more,
    ],
    [
      'Double Strike\r\nHitting twice. See rule 702.4, “Double Strike.”',
      'Landwalk\r\nA kind of evasion. See rule 702.14, “Landwalk.”',
      `Morph\r\n1. A way to hide a card. See rule 702.${morph}, “Morph.”\r\n2. A card so hidden.`,
    ],
  );
}

/** Of `englishRules(OLDER)`. */
export const russianRules = (date = '20 сентября 2024') =>
  wrap(
    ['Полные правила Magic: The Gathering', `Эти правила действуют с ${date} года.`, 'Содержание'],
    ['Глоссарий', 'Авторы'],
    ['7. Дополнительные правила', '702. Ключевые способности', '708. Перманенты рубашкой вверх'],
    [
      '7. Дополнительные правила',
      '702. Ключевые способности',
      '702.4. Двойной удар',
      '702.36. Оборотень',
      '702.36e Имея приоритет, вы можете перевернуть оборотня, и ответить на это нельзя.\r\nПример: Анна сразу платит {1}{U}.',
      '708. Перманенты рубашкой вверх',
      '708.5. Вы можете смотреть на скрытые перманенты союзника.',
    ],
    [
      'Двойной удар\r\nДва удара. См. правило 702.4.',
      'Знание земель\r\nВид уклонения. См. правило 702.14.',
      'Оборотень\r\nСпособ скрыть карту. См. правило 702.36.',
    ],
  );

export const OLDER: Wording = { date: 'September 20, 2024', morph: 36, look: 'an ally’s' };
