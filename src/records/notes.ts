// What the readers of release notes give. Plain data, so it can cross threads.

/** A card or a face as the notes print it. Without a cost it may be a mere heading, which only its name can tell. */
export type NoteCard = {
  name: string;
  cost: string | null;
  size: string | null;
  /** The type line and the rules text. */
  text: string;
};

export interface NoteParagraph {
  /** The place in `blocks` of what stands above it. */
  readonly block: number | null;
  /** A bullet, and not the prose between bullets. */
  readonly isPoint: boolean;
  text: string;
}

export interface ReleaseNotes {
  readonly title: string;
  readonly date: string | null;
  /** The cards that stand together above some paragraphs: one, its faces, or a mechanic's examples. */
  readonly blocks: NoteCard[][];
  readonly paragraphs: NoteParagraph[];
}
