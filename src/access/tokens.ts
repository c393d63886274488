import { createHash, randomBytes } from 'node:crypto';
import { currentWork, forEveryone } from '../runtime/work.js';
import type { Database } from '../store/database.js';
import { addToken, findLiveToken, markRevoked, readTokens, type StoredToken } from '../store/tokens.js';
import { storedLocale } from '../text/locale.js';
import type { Person } from './roles.js';

export type Token = StoredToken;

/** Lets a secret scanner, or a person, tell what a leaked one is. */
const PREFIX = 'unmorph_';

// The secret is 256 random bits, so a slow hash would add nothing.
const hashOf = (secret: string): string => createHash('sha256').update(secret).digest('hex');

/** The secret is returned this once, and never stored. */
export async function createToken(database: Database, person: Person): Promise<{ token: Token; secret: string }> {
  const secret = PREFIX + randomBytes(32).toString('base64url');
  const row = {
    id: randomBytes(6).toString('hex'),
    hash: hashOf(secret),
    name: person.name,
    role: person.role,
    locales: [...new Set(person.locales.map(storedLocale))].sort(),
  };
  return { token: await database.write(({ tx }) => addToken(tx, row)), secret };
}

export function listTokens(database: Database): Promise<Token[]> {
  return database.read(readTokens);
}

/** Asks the database every time, so that a revocation holds at once on every server. */
export async function authenticate(database: Database, authorization: string | undefined): Promise<Token | undefined> {
  const secret = /^Bearer +(\S+) *$/i.exec(authorization ?? '')?.[1];
  if (!secret?.startsWith(PREFIX)) return undefined;
  // Even for a caller who has left, whose save is then still made.
  const token = await forEveryone(() => database.read((tx) => findLiveToken(tx, hashOf(secret))));
  if (token) currentWork().isTrusted = true;
  return token;
}

/** By its id or its secret, or all of a person's by their name. Returns what matched, revoked now or before. */
export function revokeTokens(database: Database, which: string): Promise<Token[]> {
  return database.write(async ({ tx }) => {
    const bySecret = await findLiveToken(tx, hashOf(which));
    const matches = ({ id, name }: Token): boolean => id === which || name === which || id === bySecret?.id;
    const ids = (await readTokens(tx)).filter(matches).map(({ id }) => id);
    await markRevoked(tx, ids);
    return (await readTokens(tx)).filter(matches);
  });
}
