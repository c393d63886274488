import type { Token } from '../generated/prisma/client.js';
import type { Queries } from './queries.js';

export type StoredToken = Omit<Token, 'hash'>;

const omit = { hash: true } as const;

export function addToken(tx: Queries, data: Omit<Token, 'createdAt' | 'revokedAt'>): Promise<StoredToken> {
  return tx.token.create({ data, omit });
}

export function readTokens(tx: Queries): Promise<StoredToken[]> {
  return tx.token.findMany({ omit, orderBy: [{ createdAt: 'asc' }, { id: 'asc' }] });
}

export async function findLiveToken(tx: Queries, hash: string): Promise<StoredToken | undefined> {
  return (await tx.token.findFirst({ where: { hash, revokedAt: null }, omit })) ?? undefined;
}

export async function markRevoked(tx: Queries, ids: string[]): Promise<void> {
  await tx.token.updateMany({ where: { id: { in: ids }, revokedAt: null }, data: { revokedAt: new Date() } });
}
