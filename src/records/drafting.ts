export const ENGINE_KINDS = ['openai', 'deepl', 'libretranslate'] as const;
export type EngineKind = (typeof ENGINE_KINDS)[number];

/** What the operator has set for machine drafts. Nothing has a default, so nothing is reached unasked. */
export interface Drafting {
  readonly engine?: EngineKind | undefined;
  readonly url?: string | undefined;
  /** Never logged or served. */
  readonly key?: string | undefined;
  readonly model?: string | undefined;
  /** Whether readers may ask for drafts that nobody has reviewed. */
  readonly servesDrafts?: boolean;
}
