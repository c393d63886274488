// A made-up set, with model-written release notes in three languages.
import { jsonLines, scryfallCard, scryfallRuling } from '../support/publisher-files.js';
import type { Unmorph } from '../support/unmorph.js';

export const ENGLISH = {
  general: [
    'A face-down creature has no name, no color and no creature type, and its mana value is 0.',
    "Turning a permanent face up is a special action. It doesn't use the stack, and players can't respond to it.",
  ],
  heron: [
    'If Mistfen Heron dies during combat, its ability still triggers and each opponent loses 2 life.',
    'You choose the value of X as you activate the ability, before you pay {2} and {T}.',
  ],
  mirror: ['The token copies only what is printed on the creature. It gets none of its counters or Auras.'],
  verdict: [
    "If the target creature is an illegal target when the spell tries to resolve, the spell doesn't resolve. You won't draw a card.",
    'The owner of the exiled creature searches their library for a basic land card, then shuffles.',
  ],
};

const CARDS = {
  'Mistfen Heron': {
    mana_cost: '{2}{U}',
    type_line: 'Creature — Bird',
    oracle_text: 'Flying\nWhen Mistfen Heron dies, each opponent loses 2 life.',
    power: '1',
    toughness: '3',
  },
  'Tarnished Mirror': {
    mana_cost: '{4}',
    type_line: 'Artifact',
    oracle_text: "{5}, {T}: Create a token that's a copy of target creature you control.",
    power: undefined,
    toughness: undefined,
  },
  'Quiet Verdict': {
    mana_cost: '{1}{W}{W}',
    type_line: 'Instant',
    oracle_text: 'Exile target attacking creature. Draw a card.',
    power: undefined,
    toughness: undefined,
  },
  // The same cost and size as the heron.
  'Reedbank Turtle': { mana_cost: '{2}{U}', oracle_text: 'Defender, hexproof', power: '1', toughness: '3' },
};
export const CARD_NAMES = Object.keys(CARDS);

const RULINGS = {
  'Mistfen Heron': [...ENGLISH.heron, ...ENGLISH.general],
  'Tarnished Mirror': ENGLISH.mirror,
  'Quiet Verdict': ENGLISH.verdict,
  'Reedbank Turtle': ENGLISH.general,
};

export function importSet(unmorph: Unmorph, reword = (text: string) => text) {
  const cards = Object.entries(CARDS).map(([name, fields], at) =>
    scryfallCard(name, { ...fields, collector_number: String(at + 1) }),
  );
  const rulings = Object.entries(RULINGS).flatMap(([name, texts]) =>
    texts.map((text) => scryfallRuling(name, reword(text))),
  );
  return unmorph.import(
    unmorph.file('cards.jsonl', jsonLines(cards)),
    unmorph.file('rulings.jsonl', jsonLines(rulings)),
  );
}

export interface Notes {
  title: string;
  dateLine: string;
  headings: [string, string];
  general: string[];
  cards: { lines: string[]; points: string[] }[];
}

/** The verdict's first paragraph gives the old rule that the spell is countered, and its last has no English. */
export const NOTES: Record<string, Notes> = {
  ru: {
    title: 'Заметки к выпуску «Туманные Топи»',
    dateLine: 'Документ обновлён 14 марта 2017 г.',
    headings: ['Общие замечания', 'Замечания по отдельным картам'],
    general: [
      'У существа, лежащего рубашкой вверх, нет имени, цвета и типа существа, а его мановая стоимость равна 0.',
      'Поворот перманента лицом вверх является особым действием. Оно не использует стек, и игроки не могут на него ответить.',
    ],
    cards: [
      {
        lines: [
          'Болотная Цапля',
          '{2}{U}',
          'Существо — Птица',
          '1/3',
          'Полет',
          'Когда Болотная Цапля умирает, каждый оппонент теряет 2 жизни.',
        ],
        points: [
          'Если Болотная Цапля умирает в бою, её способность всё равно срабатывает, и каждый оппонент теряет 2 жизни.',
          'Вы выбираете значение Х при активации способности, прежде чем заплатить {2} и {T}.',
        ],
      },
      {
        lines: [
          'Тусклое Зеркало',
          '{4}',
          'Артефакт',
          '{5}, {T}: создайте фишку, являющуюся копией целевого существа под вашим контролем.',
        ],
        points: ['Фишка копирует лишь то, что напечатано на существе. Его жетоны и Ауры ей не достаются.'],
      },
      {
        lines: [
          'Тихий Приговор',
          '{1}{W}{W}',
          'Мгновенное заклинание',
          'Изгоните целевое атакующее существо. Возьмите карту.',
        ],
        points: [
          'Если целевое существо окажется нелегальной целью, когда заклинание попытается разрешиться, заклинание будет отменено. Вы не возьмёте карту.',
          'Владелец изгнанного существа ищет в своей библиотеке карту базовой земли, а затем тасует её.',
          'На турнире спросите судью, как отметить это на бумаге.',
        ],
      },
    ],
  },
  de: {
    title: 'Nebelmoor: Sethinweise',
    dateLine: 'Zuletzt geändert am 14. März 2017',
    headings: ['Allgemeine Hinweise', 'Hinweise zu einzelnen Karten'],
    general: [
      'Eine verdeckte Kreatur hat keinen Namen, keine Farbe und keinen Kreaturentyp, und ihr Manabetrag ist 0.',
      'Eine bleibende Karte aufzudecken ist eine Sonderaktion. Sie benutzt nicht den Stapel, und Spieler können nicht darauf antworten.',
    ],
    cards: [
      {
        lines: [
          'Nebelmoor-Reiher',
          '{2}{U}',
          'Kreatur — Vogel',
          '1/3',
          'Fliegend',
          'Wenn der Nebelmoor-Reiher stirbt, verliert jeder Gegner 2 Lebenspunkte.',
        ],
        points: [
          'Falls der Nebelmoor-Reiher im Kampf stirbt, wird seine Fähigkeit trotzdem ausgelöst und jeder Gegner verliert 2 Lebenspunkte.',
          'Du bestimmst den Wert von X, sowie du die Fähigkeit aktivierst, bevor du {2} und {T} bezahlst.',
        ],
      },
      {
        lines: [
          'Matter Spiegel',
          '{4}',
          'Artefakt',
          '{5}, {T}: Erzeuge einen Spielstein, der eine Kopie einer Kreatur deiner Wahl ist, die du kontrollierst.',
        ],
        points: [
          'Der Spielstein kopiert nur, was auf der Kreatur aufgedruckt ist. Ihre Marken und Auren übernimmt er nicht.',
        ],
      },
      {
        lines: [
          'Stilles Urteil',
          '{1}{W}{W}',
          'Spontanzauber',
          'Schicke eine angreifende Kreatur deiner Wahl ins Exil. Ziehe eine Karte.',
        ],
        points: [
          'Falls die Zielkreatur ein illegales Ziel ist, wenn der Zauberspruch verrechnet werden soll, wird er neutralisiert. Du ziehst keine Karte.',
          'Der Besitzer der ins Exil geschickten Kreatur durchsucht seine Bibliothek nach einer Standardland-Karte und mischt danach.',
          'Frage bei einem Turnier den Schiedsrichter, wie man das notiert.',
        ],
      },
    ],
  },
  ja: {
    title: '『霧の沼地』リリースノート',
    dateLine: '最終更新 2017年3月14日',
    headings: ['一般注釈', 'カード別注釈'],
    general: [
      '裏向きのクリーチャーは名前も色もクリーチャー・タイプも持たず、そのマナ総量は０である。',
      'パーマネントを表向きにすることは特別な処理である。これはスタックを使わず、プレイヤーはそれに対応できない。',
    ],
    cards: [
      {
        lines: [
          '《霧沼の鷺》',
          '{2}{青}',
          'クリーチャー ― 鳥',
          '１/３',
          '飛行',
          '霧沼の鷺が死亡したとき、各対戦相手は２点のライフを失う。',
        ],
        points: [
          '霧沼の鷺が戦闘中に死亡しても、その能力は誘発し、各対戦相手は２点のライフを失う。',
          'Ｘの値は、能力を起動する際、{2}と{T}を支払う前に選ぶ。',
        ],
      },
      {
        lines: [
          '《曇った鏡》',
          '{4}',
          'アーティファクト',
          '{5}, {T}：あなたがコントロールしているクリーチャー１体を対象とし、それのコピーであるトークンを１体生成する。',
        ],
        points: ['トークンはそのクリーチャーに印刷されている内容のみをコピーする。カウンターやオーラは引き継がない。'],
      },
      {
        lines: [
          '《静かな評決》',
          '{1}{白}{白}',
          'インスタント',
          '攻撃クリーチャー１体を対象とし、それを追放する。カードを１枚引く。',
        ],
        points: [
          '呪文の解決時に対象のクリーチャーが不適正な対象であった場合、その呪文は打ち消される。あなたはカードを引かない。',
          '追放されたクリーチャーのオーナーは、自分のライブラリーから基本土地・カード１枚を探し、その後切り直す。',
          '大会では、記録の方法をジャッジに尋ねること。',
        ],
      },
    ],
  },
};

/** By its English, each paragraph that readers should get. */
export function expectedOf({ general, cards: [heron, mirror, verdict] }: Notes) {
  const english = [...ENGLISH.general, ...ENGLISH.heron, ...ENGLISH.mirror, ENGLISH.verdict[1]];
  const texts = [...general, ...heron.points, ...mirror.points, verdict.points[1]];
  return Object.fromEntries(english.map((each, at) => [each, texts[at]]));
}

/** By its English, each translation that readers get on the set's cards. */
export async function servedOf(unmorph: Unmorph, locale: string): Promise<Record<string, string>> {
  const cards = CARD_NAMES.map(
    (name, at) => `c${at}: card(name: "${name}") { rulings(locale: $locale) { english text isFallback } }`,
  );
  const data: Record<string, any> = await unmorph.query(`query ($locale: Locale) { ${cards.join(' ')} }`, { locale });
  const rulings = Object.values(data).flatMap((card) => card.rulings);
  return Object.fromEntries(
    rulings.filter(({ isFallback }) => !isFallback).map(({ english, text }) => [english, text]),
  );
}
