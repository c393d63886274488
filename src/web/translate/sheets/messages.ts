import { countEn, countRu, defineMessages } from '../../ui/language.js';

const en = {
  about:
    'A sheet is one card’s rulings in a text file. A linked paragraph reaches every card that carries its English.',
  noSheets: 'No sheets in this language',
  noSheetsHint: 'Upload one under Files: a title line, then each paragraph under its DD/MM/YYYY date.',
  paragraphs: (count: number) => countEn(count, 'paragraph'),
  unlinkedCount: (count: number) => `${count} not linked`,
  linked: 'Linked',
  linkedBy: (name: string) => `Linked by ${name}`,
  stillEnglish: 'Still English',
  edit: 'Edit',
  correct: 'Correct the text',
  link: 'Link',
  unlink: 'Unlink',
  which: 'Which English ruling does it translate? The likeliest is first.',
  taken: 'Another paragraph has it',
  noCandidates: 'This card has no English rulings yet. They come with unmorph sync.',
  waiting: 'Uploaded sheets that wait for review',
  openSheet: 'Open the sheet',
};

const ru: typeof en = {
  about:
    'Лист — это разъяснения одной карты в текстовом файле. Связанный абзац появляется на всех картах с тем же оригиналом.',
  noSheets: 'На этом языке листов нет',
  noSheetsHint: 'Загрузите лист в разделе «Файлы»: строка заголовка, затем каждый абзац под своей датой ДД/ММ/ГГГГ.',
  paragraphs: (count) => countRu(count, 'абзац', 'абзаца', 'абзацев'),
  unlinkedCount: (count) => `Не связано: ${count}`,
  linked: 'Связано',
  linkedBy: (name) => `Связано: ${name}`,
  stillEnglish: 'Ещё на английском',
  edit: 'Править',
  correct: 'Исправить текст',
  link: 'Связать',
  unlink: 'Отвязать',
  which: 'Какое разъяснение здесь переведено? Самое вероятное — первое.',
  taken: 'Занято другим абзацем',
  noCandidates: 'У этой карты пока нет английских разъяснений. Их загружает unmorph sync.',
  waiting: 'Загруженные листы, ожидающие проверки',
  openSheet: 'Открыть лист',
};

export const useMessages = defineMessages({ en, ru });
