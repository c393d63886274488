import type { FastifyRequest } from 'fastify';
import type { Catalog } from '../../catalog/catalog.js';
import { type Printings, printingsOf } from '../../catalog/printings/printings.js';
import type { Services } from '../../services.js';
import { draftedCatalogOf } from './machine-drafts.js';

/** One request's view of the service. */
export class View {
  readonly catalog: Catalog;
  /** This server's address, as the caller knows it. */
  readonly base: string;
  private readonly published: Catalog;

  constructor(
    private readonly services: Services,
    request: FastifyRequest,
  ) {
    const { headers, host, protocol, socket } = request;
    this.published = services.catalog.current;
    this.catalog = draftedCatalogOf(request) ?? this.published;
    const scheme = String(headers['x-forwarded-proto']).startsWith('https') ? 'https' : protocol;
    this.base = `${scheme}://${/^[\w.:[\]-]+$/.test(host) ? host : `localhost:${socket.localPort}`}`;
  }

  printings(): Promise<Printings> {
    return printingsOf(this.published, this.services.database);
  }

  link(path: string, query: Record<string, string> = {}): string {
    const parameters = new URLSearchParams(query).toString();
    return `${this.base}${path}${parameters && `?${parameters}`}`;
  }
}
