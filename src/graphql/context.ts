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
  /** While false, the reply follows from the catalog alone, whoever asks, and so may be kept for others. */
  wentBeyondCatalog = false;
  /** Of the reply so far: see `meterResolvers`. */
  cost = 0;
  failures = 0;
  furtherFailure: Error | undefined;
  private readonly locales = new Map<string | number, string>();
  private readonly made = new Map<unknown, unknown>();

  constructor(
    private readonly allServices: Services,
    readonly headers: IncomingHttpHeaders,
    /** Logs under this request's id. */
    readonly logFailure: (error: unknown) => void,
  ) {
    this.catalog = allServices.catalog.current;
  }

  /** Take it only on the way to the database, since a reply that has taken it is neither kept nor compiled. */
  get services(): Services {
    this.wentBeyondCatalog = true;
    return this.allServices;
  }

  uncachedServices(): Services {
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
