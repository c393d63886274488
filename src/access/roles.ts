import { UnmorphError } from '../errors.js';
import { storedLocale } from '../text/locale.js';

/** Each may do all that the one before it may. */
export const ROLES = ['TRANSLATOR', 'REVIEWER', 'ADMIN'] as const;
export type Role = (typeof ROLES)[number];

/** The holder of a valid token. */
export interface Person {
  readonly name: string;
  readonly role: Role;
  /** Stored tags. Empty for every locale. */
  readonly locales: readonly string[];
}

export function worksIn({ locales }: Person, locale: string): boolean {
  return locales.length === 0 || locales.includes(storedLocale(locale));
}

/** Returns the person, if they have this role or a higher one. Give the locale for anything that writes. */
export function authorize<P extends Person>(person: P | undefined, role: Role, locale?: string): P {
  if (!person) {
    const advice = 'Send one as "Authorization: Bearer TOKEN"; `unmorph token create` makes one.';
    throw new UnmorphError('UNAUTHENTICATED', `This needs a token that is known and not revoked. ${advice}`);
  }
  if (ROLES.indexOf(person.role) < ROLES.indexOf(role)) {
    const [needed, held] = [role.toLowerCase(), person.role.toLowerCase()];
    throw new UnmorphError('FORBIDDEN', `This needs the role ${needed}, and the token has the role ${held}.`);
  }
  if (locale !== undefined && !worksIn(person, locale))
    throw new UnmorphError('FORBIDDEN', `The token is for ${person.locales.join(', ')}, not for ${locale}.`);
  return person;
}

/** An admin of some locales manages only tokens that reach no further than their own. */
export function mayManage(admin: Person, { locales }: Pick<Person, 'locales'>): boolean {
  return admin.locales.length === 0 || (locales.length > 0 && locales.every((locale) => worksIn(admin, locale)));
}
