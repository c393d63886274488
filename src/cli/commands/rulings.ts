import type { Card } from '../../catalog/cards.js';
import type { Catalog } from '../../catalog/catalog.js';
import { englishOf, type LocalizedRuling } from '../../catalog/rulings.js';
import { badInput } from '../../errors.js';
import { HOW_TO_GET_RULINGS } from '../../import/starter.js';
import { withMachineDrafts } from '../../localization/drafts/served.js';
import { MAX_NAME_LENGTH } from '../../names/name-index.js';
import { localeOption } from '../options.js';
import type { Commands } from '../terminal.js';

function findCard(catalog: Catalog, name: string, locale: string | undefined): Card {
  if (name.length > MAX_NAME_LENGTH)
    throw badInput(`The name has ${name.length} characters, and may have ${MAX_NAME_LENGTH}.`);
  const { status, card, candidates } = catalog.names.find(name, locale);
  if (card) return card;
  const offered = candidates.map((candidate) => candidate.name).join('; ');
  const sentences =
    status === 'AMBIGUOUS'
      ? [`"${name}" could be several cards: ${offered}.`]
      : [`No card is called "${name}".`, offered && `The nearest: ${offered}.`];
  if (!catalog.hasPublisherRulings) sentences.push(HOW_TO_GET_RULINGS);
  throw badInput(sentences.filter(Boolean).join(' '));
}

function asText(card: Card, local: string, rulings: readonly LocalizedRuling[]): string {
  const languageNames = new Intl.DisplayNames('en', { type: 'language' });
  const paragraphs = rulings.map(({ ruling, text, isFallback, locale: language, publishedFrom }) => {
    const notes = [
      isFallback && `in ${languageNames.of(language)}`,
      publishedFrom?.unreviewed && 'machine draft',
      ruling.source === 'team' && "a team's ruling, not Wizards'",
    ];
    const note = notes.filter(Boolean).join('; ');
    return `${ruling.date}${note && ` (${note})`}\n${text}`;
  });
  const title = local === card.name ? local : `${local} (${card.name})`;
  return [title, ...(paragraphs.length > 0 ? paragraphs : ['No rulings.'])].join('\n\n');
}

function asJson(card: Card, localName: string, rulings: readonly LocalizedRuling[]): object {
  return {
    card: { id: card.id, name: card.name, localName },
    rulings: rulings.map(({ ruling, ...served }) => {
      const { id, date, source } = ruling;
      return { id, date, ...served, english: englishOf(ruling), source };
    }),
  };
}

export const rulingsCommand: Commands = (program, { terminal, withServices, print }) => {
  program
    .command('rulings')
    .description("show a card's rulings")
    .argument('<name...>', 'as you would type it, in any language')
    .option('--locale <tag>', 'the language to read them in (default: English)', localeOption)
    .option('--machine-drafts', 'unreviewed machine drafts in place of English')
    .action((words: string[], options: { locale?: string; machineDrafts?: boolean }) =>
      withServices(async (services) => {
        const published = await services.catalog.load();
        const catalog = options.machineDrafts ? await withMachineDrafts(services.database, published) : published;
        const card = findCard(catalog, words.join(' '), options.locale);
        const locale = options.locale ?? 'en';
        const rulings = catalog.rulingsOf(card, locale);
        const localName = catalog.nameIn(card, locale);
        print(asJson(card, localName, rulings), asText(card, localName, rulings));
        if (!catalog.hasPublisherRulings) terminal.err(`\n${HOW_TO_GET_RULINGS}\n`);
      }),
    );
};
