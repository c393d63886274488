// Describes the judge's input for the OpenAPI document. The rules module does the checking, the same for every door.
import { z } from 'zod';
import { FACE_DOWN_CAUSES, LIMITS, type ResolveActionInput, SIDES, TURN_UP_METHODS, ZONES } from '../../rules/index.js';

const id = z.string();
const ids = z.array(id).readonly().nullish();
const words = z.array(z.string()).max(LIMITS.entries).readonly().nullish();
const flag = z.boolean().nullish();
const size = z.strictObject({ power: z.int(), toughness: z.int() }).nullish();
const aim = { targets: ids, lostTargets: ids, x: z.int().nullish() };

export const counterShape = z.strictObject({ kind: z.string(), count: z.int().min(0) });

const playerShape = z.strictObject({
  id,
  life: z.int().nullish(),
  mana: z.string().nullish().describe('The pool, such as {R}{R}{C}. Without it, mana costs are taken as paid.'),
  lost: flag,
});

const objectShape = z.strictObject({
  id,
  card: z.string().nullish().describe("A card's id, or its whole name in any language. Without it: an unknown card."),
  zone: z.enum(ZONES).nullish().describe('Without it: BATTLEFIELD.'),
  owner: id.nullish(),
  controller: id.nullish(),
  faceDown: z.enum(FACE_DOWN_CAUSES).nullish(),
  tapped: flag,
  damage: z.int().min(0).nullish(),
  counters: z.array(counterShape).max(LIMITS.entries).readonly().nullish(),
  attachedTo: id.nullish(),
  transformed: flag,
  ...aim,
});

const effectShape = z.strictObject({
  objects: z.array(id).readonly(),
  onlyWhile: z.enum(SIDES).nullish(),
  cantBeTurnedFaceUp: flag,
  losesAllAbilities: flag,
  gainsAbilities: words,
  addsTypes: words,
  setsColors: words,
  setsPowerToughness: size,
  modifiesPowerToughness: size,
  becomesCopyOf: z.string().nullish(),
  untilTurnedFaceDown: flag,
});

const triggerShape = z.strictObject({
  source: id,
  ability: z.string().nullish(),
  controller: id.nullish(),
  beneath: id.nullish(),
  ...aim,
});

export const tableShape = z
  .strictObject({
    players: z
      .array(playerShape)
      .min(2)
      .max(LIMITS.players)
      .readonly()
      .nullish()
      .describe('In turn order. Without it: A and B.'),
    activePlayer: id.nullish(),
    priority: id.nullish(),
    mainPhase: flag,
    objects: z.array(objectShape).max(LIMITS.objects).readonly(),
    effects: z.array(effectShape).max(LIMITS.effects).readonly().nullish(),
    triggers: z.array(triggerShape).max(LIMITS.triggers).readonly().nullish(),
  })
  .meta({ id: 'Table' });

const byPlayer = z.strictObject({ player: id.nullish() });
const onObject = byPlayer.extend({ object: id });
const paid = onObject.extend({ x: z.int().nullish(), payWith: ids });
const choice = byPlayer.extend({ choose: ids });
const putFaceDown = byPlayer.extend({ objects: ids, count: z.int().min(0).nullish() });

const actionShape = z
  .strictObject({
    castFaceDown: onObject.extend({ using: z.enum(FACE_DOWN_CAUSES).nullish() }),
    castFaceUp: paid.extend({ withoutPayingManaCost: flag, targets: ids }),
    resolveTop: choice,
    manifest: putFaceDown,
    cloak: putFaceDown,
    manifestDread: choice,
    turnFaceUp: paid.extend({ method: z.enum(TURN_UP_METHODS).nullish(), choice: z.string().nullish() }),
    turnFaceDown: onObject,
    transform: onObject,
    move: z.strictObject({ object: id, to: z.enum(ZONES) }),
    look: onObject,
    target: onObject,
    compareNames: z.strictObject({ first: id, second: id }),
    leaveGame: byPlayer,
    endGame: byPlayer,
  })
  .partial()
  .meta({ id: 'Action', description: 'Exactly one field.' });

export const resolveActionShape = z.strictObject({
  table: tableShape,
  action: actionShape,
  keep: ids.describe('Which permanent stays if the legend rule applies: the first listed of each name.'),
  viewer: id.nullish().describe('Show only what this player may know.'),
  locale: z.string().nullish().describe('Without it: `lang`, else Accept-Language, else English.'),
}) satisfies z.ZodType<ResolveActionInput>;
