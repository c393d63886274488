import type { Queries } from './queries.js';

export async function readFailedDrafts(tx: Queries, locale: string): Promise<Set<string>> {
  return new Set((await tx.failedDraft.findMany({ where: { locale } })).map(({ passageId }) => passageId));
}

export async function addFailedDrafts(tx: Queries, locale: string, passageIds: readonly string[]): Promise<void> {
  if (passageIds.length === 0) return;
  await tx.failedDraft.createMany({
    data: passageIds.map((passageId) => ({ locale, passageId })),
    skipDuplicates: true,
  });
}
