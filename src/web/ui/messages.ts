import { defineMessages } from './language.js';

const en = {
  loading: 'Loading…',
  tryAgain: 'Try again',
  unreachable: 'The server did not answer. Check that it is running and that you are online.',
  copy: 'Copy',
  copied: 'Copied',
  copyByHand: 'Select the text and copy it',
  notTranslated: 'Not translated',
  notTranslatedHint: 'No translation is published, so this is the original.',
  noEnglish: 'Not linked to an English ruling yet.',
  sources: { scryfall: 'Scryfall’s note', sheet: 'Community sheet', team: 'Team’s ruling' } as Record<string, string>,
  suggestions: 'Suggestions',
  noSuggestions: 'No name starts like this. Press Enter for the nearest ones.',
  noSingleCard: (name: string) => `“${name}” names no single card. Type more of the name, or pick one.`,
  showMore: 'Show more',
  close: 'Close',
};

const ru: typeof en = {
  loading: 'Загрузка…',
  tryAgain: 'Повторить',
  unreachable: 'Сервер не ответил. Проверьте, что он запущен и что есть связь.',
  copy: 'Копировать',
  copied: 'Скопировано',
  copyByHand: 'Выделите текст и скопируйте его',
  notTranslated: 'Не переведено',
  notTranslatedHint: 'Перевод не опубликован, поэтому показан оригинал.',
  noEnglish: 'Ещё не связано с английским разъяснением.',
  sources: { scryfall: 'Примечание Scryfall', sheet: 'Лист сообщества', team: 'Разъяснение команды' },
  suggestions: 'Подсказки',
  noSuggestions: 'Так не начинается ни одно название. Нажмите Enter, чтобы найти похожие.',
  noSingleCard: (name) => `По названию «${name}» карта не определена. Уточните его или выберите из списка.`,
  showMore: 'Показать ещё',
  close: 'Закрыть',
};

export const useCommonMessages = defineMessages({ en, ru });
