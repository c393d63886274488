// What the judge's page shows, and what its link holds.
import type { ActionInput, ObjectInput, PlayerInput, TableInput } from '../generated/graphql.js';

export type Table = Omit<TableInput, 'objects'> & { objects: ObjectInput[] };

/** The verdict is not part of it: the server gives the same one every time. */
export interface Position {
  table: Table;
  /** Without it, the table is only laid out. */
  action?: ActionInput;
  /** To the questions that the action has asked so far. */
  answers?: string[][];
  selected?: string;
  /** The name of the example that it started from. */
  example?: string;
}

export interface Shared extends Position {
  viewer?: string;
}

export const EMPTY: Position = { table: { objects: [] } };

export function encodeLink(shared: Shared): string {
  const bytes = new TextEncoder().encode(JSON.stringify(shared));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

const textOr = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

/** Undefined for a link that was cut short. The server checks the table itself. */
export function decodeLink(text: string): Shared | undefined {
  try {
    const bytes = Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (char) => char.charCodeAt(0));
    const { table, action, answers, selected, example, viewer } = JSON.parse(new TextDecoder().decode(bytes));
    if (!Array.isArray(table.objects)) return undefined;
    return { table, action, answers, selected: textOr(selected), example: textOr(example), viewer: textOr(viewer) };
  } catch {
    return undefined;
  }
}

/** Ids are numbers, since a verdict names an object by its id even to a player who may not see the card. */
export function freeId({ objects }: Table): string {
  const numbers = objects.map(({ id }) => Number(/^#(\d{1,6})$/.exec(id)?.[1] ?? 0));
  return `#${Math.max(0, ...numbers) + 1}`;
}

/** A card that is put into a library goes on top. */
export function withObject(table: Table, object: ObjectInput): Table {
  return { ...table, objects: object.zone === 'LIBRARY' ? [object, ...table.objects] : [...table.objects, object] };
}

export function withChange(table: Table, id: string, change: Partial<ObjectInput>): Table {
  return { ...table, objects: table.objects.map((object) => (object.id === id ? { ...object, ...change } : object)) };
}

export function withPlayerChange(table: Table, id: string, change: Partial<PlayerInput>): Table {
  return { ...table, players: table.players?.map((player) => (player.id === id ? { ...player, ...change } : player)) };
}

type Ids = readonly string[] | null | undefined;

/** Also takes out whatever referred to it. */
export function withoutObject(table: Table, id: string): Table {
  const others = (ids: Ids): string[] | undefined => ids?.filter((each) => each !== id);
  const other = (each: string | null | undefined): string | null | undefined => (each === id ? undefined : each);
  const aim = ({
    targets,
    targetPlaces,
  }: Pick<ObjectInput, 'targets' | 'targetPlaces'>): Pick<ObjectInput, 'targets' | 'targetPlaces'> => ({
    targets: others(targets),
    targetPlaces: targetPlaces?.filter((_, at) => targets?.[at] !== id),
  });
  return {
    ...table,
    objects: table.objects
      .filter((object) => object.id !== id)
      .map((object) => ({
        ...object,
        ...aim(object),
        attachedTo: other(object.attachedTo),
        exiledBy: other(object.exiledBy),
      })),
    effects: table.effects
      ?.filter(({ objects }) => objects.length === 0 || objects.some((each) => each !== id))
      .map((effect) => ({
        ...effect,
        objects: others(effect.objects) ?? [],
        olderThan: others(effect.olderThan),
        source: other(effect.source),
      })),
    triggers: table.triggers
      ?.filter(({ source }) => source !== id)
      .map((trigger) => ({
        ...trigger,
        ...aim(trigger),
        about: others(trigger.about),
        beneath: other(trigger.beneath),
      })),
    thisTurn: table.thisTurn?.filter(({ object }) => object !== id),
  };
}
