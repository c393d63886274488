import type { Prisma } from '../generated/prisma/client.js';
import type { RulesDocument, TranslatedUnit } from '../records/rules.js';
import { dateText } from './editions.js';
import type { Queries } from './queries.js';

export interface StoredEdition extends RulesDocument {
  readonly date: string;
}

export interface StoredRulesTranslation {
  readonly edition: string;
  readonly locale: string;
  readonly units: readonly TranslatedUnit[];
}

const asJson = (list: readonly object[]): Prisma.InputJsonValue => list as Prisma.InputJsonValue;

/** Newest first. */
export async function readEditionDates(tx: Queries): Promise<string[]> {
  const rows = await tx.rulesEdition.findMany({ select: { date: true }, orderBy: { date: 'desc' } });
  return rows.map(({ date }) => dateText(date));
}

export async function readEdition(tx: Queries, date: string): Promise<StoredEdition | undefined> {
  const row = await tx.rulesEdition.findUnique({ where: { date: new Date(date) } });
  return row ? ({ ...row, date } as unknown as StoredEdition) : undefined;
}

export async function saveEdition(tx: Queries, { date, rules, glossary }: StoredEdition): Promise<void> {
  const key = { date: new Date(date) };
  const data = { rules: asJson(rules), glossary: asJson(glossary) };
  await tx.rulesEdition.upsert({ where: key, create: { ...key, ...data }, update: data, select: { date: true } });
}

export async function readRulesTranslations(tx: Queries, edition: string): Promise<StoredRulesTranslation[]> {
  const rows = await tx.rulesTranslation.findMany({ where: { edition: new Date(edition) } });
  return rows.map(({ locale, units }) => ({ edition, locale, units: units as unknown as TranslatedUnit[] }));
}

export async function saveRulesTranslation(
  tx: Queries,
  { edition, locale, units }: StoredRulesTranslation,
): Promise<void> {
  const key = { edition: new Date(edition), locale };
  const data = { units: asJson(units) };
  await tx.rulesTranslation.upsert({
    where: { edition_locale: key },
    create: { ...key, ...data },
    update: data,
    select: { locale: true },
  });
}
