import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { badInput } from '../../errors.js';
import { externalId } from '../../records/printing-summary.js';
import {
  badCount,
  type DeckLine,
  type DeckSection,
  type PrintingRequest,
  parseCount,
  type SourceLine,
  withoutEntities,
} from './deck-line.js';
import { sectionNamed } from './sections.js';

interface CardElement extends PrintingRequest {
  element: XmlElement;
  section: DeckSection;
  name: string | undefined;
  count: string | undefined;
}

const escapeName = (name: string): string => name.replaceAll('&', '&amp;').replaceAll('"', '&quot;');

function childrenNamed(parent: XmlElement, name: string): XmlElement[] {
  return parent.children.filter((child): child is XmlElement => child instanceof XmlElement && child.name === name);
}

function mtgoCards(root: XmlElement): CardElement[] {
  return childrenNamed(root, 'Cards').map((element) => {
    const { Name, Quantity, Sideboard, CatID } = element.attributes;
    const section = Sideboard?.toLowerCase() === 'true' ? 'SIDEBOARD' : 'MAIN';
    return {
      element,
      section,
      name: Name,
      count: Quantity,
      externalIds: CatID ? [externalId('mtgo', CatID)] : undefined,
    };
  });
}

function cockatriceCards(root: XmlElement): CardElement[] {
  // The `tokens` zone lists what the deck makes, not what is in it.
  const zones = childrenNamed(root, 'zone').filter((zone) => zone.attributes.name !== 'tokens');
  return zones.flatMap((zone) =>
    childrenNamed(zone, 'card').map((element) => {
      const { name, number, setShortName, collectorNumber, uuid } = element.attributes;
      const section = sectionNamed(zone.attributes.name ?? '') ?? 'MAIN';
      return { element, section, name, count: number, set: setShortName, number: collectorNumber, scryfallId: uuid };
    }),
  );
}

function parseRoot(xml: string, skippedLines: number): XmlElement | null {
  try {
    return parseXml(xml, { includeOffsets: true }).root;
  } catch (error) {
    if (error instanceof RangeError) throw badInput('the XML is nested too deeply to be a decklist.');
    if (!(error instanceof XmlError)) throw error;
    const cause = error.message.split(' (line ')[0];
    throw badInput(`the XML is not well formed: ${cause}.`, { line: error.line + skippedLines });
  }
}

/** MTGO's .dek and Cockatrice's .cod. */
export function readXmlDeck(list: string): DeckLine[] {
  const xml = list.trimStart();
  const skippedLines = list.slice(0, list.length - xml.length).split('\n').length - 1;
  const root = parseRoot(xml, skippedLines);
  if (root?.name !== 'Deck' && root?.name !== 'cockatrice_deck')
    throw badInput(`expected MTGO's <Deck> or Cockatrice's <cockatrice_deck>, found <${root?.name.slice(0, 40)}>.`);

  let line = skippedLines + 1;
  let scanned = 0;
  const sourceOf = ({ start, end }: XmlElement): SourceLine => {
    for (; scanned < start; scanned++) if (xml[scanned] === '\n') line++;
    return { line, text: xml.slice(start, end) };
  };
  const cards = root.name === 'Deck' ? mtgoCards(root) : cockatriceCards(root);
  return cards.flatMap(({ element, section, name, count: countText = '1', ...printing }): DeckLine[] => {
    const source = sourceOf(element);
    const count = parseCount(countText);
    if (!name?.trim()) return [{ ...source, message: 'This element has no card name.' }];
    if (count === undefined) return [badCount(source, countText)];
    return count === 0
      ? []
      : [
          {
            ...source,
            section,
            escape: escapeName,
            readings: [{ count, name: withoutEntities(name).trim(), ...printing }],
          },
        ];
  });
}
