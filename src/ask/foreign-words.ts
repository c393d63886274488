// A question in another language, put word by word into English.

import type { Catalog } from '../catalog/catalog.js';
import type { Language } from '../documents/linking/lexicon/lexicon.js';
import { findTerms, languageOf } from '../documents/linking/term-finder.js';
import { spellingsOf } from '../rulebook/define.js';
import { derived } from '../runtime/remember.js';
import { primaryLanguage } from '../text/locale.js';
import { DENSE_SCRIPT, wordSet } from '../text/words.js';

/** Words of grammar, without accents, which tell apart the languages that are written as English is. */
export const SMALL_WORDS: Readonly<Record<string, ReadonlySet<string>>> = {
  de: wordSet(`der die das den dem des ein eine einen einem einer und oder ist sind wird kann darf muss ich er sie es
    wenn ob mit von auf fur bei nicht noch auch wie was sich mein meine meinen im zu dann`),
  es: wordSet(`el la los las un una de del y o es son se puede puedo si que con por para en mi mis su sus al no como
    cuando cuanto cuantos cuantas tengo hay lo le`),
  fr: wordSet(`le la les un une de des du et ou est ce que qui si avec pour sur dans je il elle mon ma mes son sa ne
    pas peut peux quand combien au aux`),
  it: wordSet(`il lo la i gli le un una di del della e o se che con per su nel in mio mia non posso puo quando quanto
    quanti come si al`),
  pt: wordSet(`o a os as um uma de do da dos das e ou se que com por para em no na meu minha nao posso pode quando
    quanto quantos como eu ele ela`),
};

/** What players say and rulings don't, so that the linker's lexicons lack it. Stems are written as they are there. */
const PLAYERS_WORDS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  de: {
    itself: 'sich selbst, selber',
    concede: 'aufgeb, aufgib',
    stop: 'verhinder, stopp, abschalt',
    trigger: 'trigger, getriggert',
    kill: 'tot, getotet',
    respond: 'reagier, antwort',
    'summoning sick': 'einsatzverzog',
    'face up': 'aufdeck, umdreh',
  },
  es: {
    itself: 'si mism',
    concede: 'conced, rendir',
    stop: 'impid, imped, detien, anula',
    trigger: 'trigger',
    kill: 'mata, mato',
    'summoning sick': 'mareo, maread',
    'face up': 'voltea, dar la vuelta',
  },
  fr: {
    itself: 'lui meme, elle meme, soi meme',
    concede: 'conced, abandonn',
    stop: 'empech, arret',
    trigger: 'trigger',
    kill: 'tue., tuer, tuee',
    'summoning sick': 'mal d invocation',
    'face up': 'demorph',
  },
  it: {
    itself: 'se stess',
    concede: 'conced, arrend',
    stop: 'imped, ferma',
    trigger: 'trigger',
    kill: 'uccid, uccis',
    'summoning sick': 'debolezza da evocazione',
  },
  pt: {
    itself: 'si mesm, ele mesmo, ela mesma',
    concede: 'conced, desist',
    stop: 'imped',
    trigger: 'trigg, trigar',
    kill: 'mata, mato',
    'summoning sick': 'enjoo',
  },
  ru: {
    itself: 'себя, сам., сама., самого',
    concede: 'сдать, сдаюсь, сдамся, сдал',
    stop: 'отключ, выключ, останав, меша',
    lose: 'убира, пропада',
    trigger: 'триггер, тригер',
    kill: 'убить, убив, убью, убил, убьет',
    die: 'смерт, сдох',
    'summoning sick': 'болезн',
    'face up': 'переворот, перевер, переворач, вскры, размор',
    counterspell: 'контрспел, контрспэл, контра., контру., контрить, законтр',
    redirect: 'перенаправ',
    planeswalker: 'плейнсвок, плейнсволк, плэйнсвок, мироход, волкер',
    token: 'токен',
    cast: 'каст, скаст, сыгра',
    spell: 'спел',
    ability: 'абилк',
    tap: 'тапн, тапа, затап',
    sacrifice: 'сакн, сакри',
    flicker: 'блинк, фликер',
    bounce: 'баунс',
    'their turn': 'чужой ход, ход оппонента, ход противника',
    commander: 'генерал, едх',
    poison: 'ядовит',
    "can't be countered": 'неотменяем',
  },
  ja: { itself: '自身, 自分', concede: '投了', stop: '止め, 防げ', 'summoning sick': '召喚酔い', count: '数え' },
  ko: { itself: '자신, 자기', concede: '항복, 기권', stop: '막을, 막나', 'summoning sick': '소환 후유증' },
  zh: {
    itself: '自己, 自身, 本身',
    concede: '认输, 認輸, 投降',
    stop: '阻止',
    count: '算',
    save: '保护, 保護',
    kill: '杀, 殺',
    'summoning sick': '召唤失调, 召喚失調',
    'face up': '翻面, 翻开, 翻開, 翻回',
    bounce: '回手, 弹回, 彈回',
    flicker: '闪烁, 閃爍',
    respond: '响应, 響應, 回应, 回應',
    twice: '加倍, 翻倍',
  },
};

/** The lexicon's names for its terms are English words, but for these. */
const TERM_WORDS: Readonly<Record<string, string>> = { twice: 'double', simultaneous: 'same time', number: 'how many' };

/** With the rules' glossary, where that is translated. */
const lexiconsOf = derived((catalog: Catalog) =>
  derived((language: Language): Language => {
    const lexicon: Record<string, string> = { ...language.lexicon };
    const add = (term: string, stems: string): void => {
      lexicon[term] = lexicon[term] ? `${lexicon[term]}, ${stems}` : stems;
    };
    for (const [term, stems] of Object.entries(PLAYERS_WORDS[language.code] ?? {})) add(term, stems);
    for (const { entry, locale, words } of catalog.rulebook.newest ? spellingsOf(catalog) : [])
      if (primaryLanguage(locale) === language.code && words.length >= (DENSE_SCRIPT.test(words) ? 2 : 4))
        add(entry.term.toLowerCase().replace(/[,(].*/, ''), words);
    return { ...language, lexicon };
  }),
);

/** Empty for a language without a lexicon. */
export function englishWordsFor(catalog: Catalog, text: string, code: string): string[] {
  const language = languageOf(code);
  const terms = language ? findTerms(text, lexiconsOf(catalog)(language)) : [];
  return terms.map((term) => TERM_WORDS[term] ?? term.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));
}
