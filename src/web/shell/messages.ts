import { defineMessages } from '../ui/language.js';

const en = {
  skip: 'Skip to the content',
  sections: 'Sections',
  lookUp: 'Look up',
  deck: 'Deck',
  judge: 'Judge',
  translate: 'Translate',
  api: 'API',
  language: 'Interface language',
  toDark: 'Switch to the dark theme',
  toLight: 'Switch to the light theme',
  crashed: 'This page could not be shown. The server may be down, or may have a newer version.',
  reload: 'Reload',
  fanContent:
    'Unmorph is unofficial Fan Content permitted under the Fan Content Policy. Not approved/endorsed by Wizards. Portions of the materials used are property of Wizards of the Coast. ©Wizards of the Coast LLC.',
  credits: 'Card data from Scryfall and MTGJSON. Mana symbols from the Mana font.',
};

const ru: typeof en = {
  skip: 'Перейти к содержанию',
  sections: 'Разделы',
  lookUp: 'Поиск',
  deck: 'Колода',
  judge: 'Судья',
  translate: 'Перевод',
  api: 'API',
  language: 'Язык интерфейса',
  toDark: 'Включить тёмную тему',
  toLight: 'Включить светлую тему',
  crashed: 'Не удалось показать страницу. Возможно, сервер остановлен или обновился.',
  reload: 'Обновить',
  fanContent:
    'Unmorph — неофициальный фанатский контент, разрешённый Fan Content Policy. Не одобрен и не поддерживается Wizards. Часть материалов принадлежит Wizards of the Coast. ©Wizards of the Coast LLC.',
  credits: 'Данные о картах: Scryfall и MTGJSON. Символы маны: шрифт Mana.',
};

export const useMessages = defineMessages({ en, ru });
