import type { Queries } from './queries.js';

/** A token is revoked because it leaked or its holder left, and going back to older data changes neither. */
export async function keepingRevocations(
  tx: Queries,
  replaceTokens: () => Promise<void>,
): Promise<{ stillRevoked: string[]; workingTokens: string[] }> {
  const revoked = await tx.token.findMany({ where: { revokedAt: { not: null } } });
  await replaceTokens();
  const stillRevoked: string[] = [];
  for (const { hash, name, revokedAt } of revoked) {
    const { count } = await tx.token.updateMany({ where: { hash, revokedAt: null }, data: { revokedAt } });
    if (count > 0) stillRevoked.push(name);
  }
  // Those that these data never knew are kept too, against a later restore of data that do.
  await tx.token.createMany({ data: revoked, skipDuplicates: true });
  const working = await tx.token.findMany({ where: { revokedAt: null }, orderBy: { name: 'asc' } });
  return { stillRevoked: stillRevoked.sort(), workingTokens: working.map(({ name }) => name) };
}
