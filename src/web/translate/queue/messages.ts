import { countEn, countRu, defineMessages } from '../../ui/language.js';

const en = {
  topic: 'English words',
  order: 'Order',
  orders: { MOST_CARDS: 'Most cards first', NEWEST_RULING: 'Newest ruling first', RECENTLY_SAVED: 'Last saved first' },
  toDo: 'To do',
  nothing: 'Nothing to do here',
  nothingHint: 'No paragraph matches these filters.',
  clearFilters: 'Clear the filters',
  previous: 'Previous',
  next: 'Next',
  back: 'Back to the queue',
  saved: {
    NEEDS_REVIEW: 'Saved for review.',
    APPROVED: 'Approved and published.',
    REJECTED: 'Rejected.',
    OUTDATED: '',
  },
  unpublished: 'Unpublished.',
  linked: 'Linked.',
  lastItem: 'That was the last one in this list.',
  approveListed: (count: number) => `Approve ${count} listed`,
  confirmApproval: (count: number) => `Publish ${countEn(count, 'translation')} as listed?`,
  approvedMany: (done: number, all: number) =>
    `Approved ${done} of ${all}.${done < all ? ' The rest changed meanwhile, or fail a check.' : ''}`,
};

const ru: typeof en = {
  topic: 'Слова оригинала',
  order: 'Порядок',
  orders: { MOST_CARDS: 'Сначала частые', NEWEST_RULING: 'Сначала новые', RECENTLY_SAVED: 'Сначала изменённые' },
  toDo: 'В работе',
  nothing: 'Здесь всё сделано',
  nothingHint: 'Под эти фильтры не подходит ни один абзац.',
  clearFilters: 'Сбросить фильтры',
  previous: 'Предыдущий',
  next: 'Следующий',
  back: 'К очереди',
  saved: {
    NEEDS_REVIEW: 'Отправлено на проверку.',
    APPROVED: 'Одобрено и опубликовано.',
    REJECTED: 'Отклонено.',
    OUTDATED: '',
  },
  unpublished: 'Снято с публикации.',
  linked: 'Связано.',
  lastItem: 'Это был последний абзац в списке.',
  approveListed: (count) => `Одобрить список (${count})`,
  confirmApproval: (count) => `Опубликовать ${countRu(count, 'перевод', 'перевода', 'переводов')} из списка?`,
  approvedMany: (done, all) =>
    `Одобрено ${done} из ${all}.${done < all ? ' Остальные успели измениться или не проходят проверку.' : ''}`,
};

export const useMessages = defineMessages({ en, ru });
