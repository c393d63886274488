import type { IncomingHttpHeaders } from 'node:http';
import type { GraphQLResolveInfo } from 'graphql';
import type { Catalog } from '../catalog/catalog.js';
import type { Services } from '../services.js';

function rootField({ path }: GraphQLResolveInfo): string | number {
  let root = path;
  while (root.prev) root = root.prev;
  return root.key;
}

/** One request's view of the service. */
export class Context {
  /** Fixed for the request, so that a reader never sees half of an import. */
  catalog: Catalog;
  /** Whether anyone who sends the same request may be given this reply, until the catalog changes. */
  isCacheable: boolean;
  /** Of the reply so far: see `meterResolvers`. */
  cost = 0;
  failures = 0;
  furtherFailure: Error | undefined;
  private readonly locales = new Map<string | number, string>();
  private readonly made = new Map<unknown, unknown>();

  constructor(
    private readonly services: Services,
    readonly headers: IncomingHttpHeaders,
    /** Logs under this request's id. */
    readonly logFailure: (error: unknown) => void,
  ) {
    this.catalog = services.catalog.current;
    this.isCacheable = !headers.authorization;
  }

  /**
   * Marks the reply as not cacheable, and gives the database. A resolver has no other way to it, so drafts and tokens
   * can't reach the cache by oversight. It is said while the query runs, since a search's text decides if it needs one.
   */
  uncachedServices(): Services {
    this.isCacheable = false;
    return this.services;
  }

  /** For a mutation, after its write, so that the fields under it show that write. */
  refresh(): void {
    this.catalog = this.services.catalog.current;
  }

  /** For a query or mutation: its locale, which the fields under it then inherit. */
  passLocaleDown(locale: string | null | undefined, info: GraphQLResolveInfo): string {
    if (locale) this.locales.set(rootField(info), locale);
    return locale ?? 'en';
  }

  /** For a field: its own locale, else that of the query or mutation above it, else English. */
  localeOf(locale: string | null | undefined, info: GraphQLResolveInfo): string {
    return locale ?? this.locales.get(rootField(info)) ?? 'en';
  }

  /** What `make` gives, made once for each request: a DataLoader, say. */
  once<T>(make: (context: Context) => T): T {
    if (!this.made.has(make)) this.made.set(make, make(this));
    return this.made.get(make) as T;
  }
}
