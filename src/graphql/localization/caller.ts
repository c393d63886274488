import { authorize, type Role } from '../../access/roles.js';
import { authenticate, type Token } from '../../access/tokens.js';
import { type Edit, runEdit } from '../../localization/editing/edit.js';
import type { Queries } from '../../store/database.js';
import type { Context } from '../context.js';

const lookUp = (context: Context): Promise<Token | undefined> =>
  authenticate(context.uncachedServices().database, context.headers.authorization);

/** For reading: undefined without a valid token. */
export const callerOf = (context: Context): Promise<Token | undefined> => context.once(lookUp);

function checked(token: Token | undefined, role: Role, locales: readonly string[]): Token {
  for (const locale of locales) authorize(token, role, locale);
  return authorize(token, role);
}

/** Any valid token may read any locale's work in hand. */
export async function requireToken(context: Context): Promise<Token> {
  return checked(await callerOf(context), 'TRANSLATOR', []);
}

/** Reads a team's work in hand, which needs a token. */
export async function readAs<T>(context: Context, read: (tx: Queries, caller: Token) => Promise<T>): Promise<T> {
  const caller = await requireToken(context);
  return context.uncachedServices().database.read((tx) => read(tx, caller));
}

/** Looks the token up afresh: an earlier mutation of this very request may have revoked it. */
export async function requireRole(context: Context, role: Role, ...locales: string[]): Promise<Token> {
  return checked(await lookUp(context), role, locales);
}

/** Runs a mutation's write as the caller, who must have the role in each of the locales. */
export async function editAs<T>(
  context: Context,
  role: Role,
  locales: readonly string[],
  work: (edit: Edit) => Promise<T>,
): Promise<T> {
  const { name } = await requireRole(context, role, ...locales);
  const result = await runEdit(context.uncachedServices(), name, work);
  context.refresh();
  return result;
}
