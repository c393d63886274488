// Asks a server for verdicts, and compares them with what a case expects.
import { expect } from '@jest/globals';

export const RESOLVE = `mutation ($input: ResolveActionInput!) { resolveAction(input: $input) {
  status reason answer cost additionalCost asks options table assumptions topics
  events { kind object player text } rules { number summary edition topic } players { id life lost mana }
  rulings { id text locale isFallback topics card { name } }
  objects { id card { name } zone owner controller faceDown tapped damage counters { kind count } attachedTo
    name manaCost manaValue colors supertypes types subtypes power toughness abilities } } }`;

export const resolve = async (unmorph, input) => (await unmorph.query(RESOLVE, { input })).resolveAction;

const asSet = (list) => list.map((item) => item.toLowerCase()).sort();

function expectObject(object, { card, counters, hasAbilities = [], ...fields }) {
  if (card !== undefined) expect(object.card?.name ?? null).toBe(card);
  if (counters) expect(Object.fromEntries(object.counters.map(({ kind, count }) => [kind, count]))).toEqual(counters);
  expect(asSet(object.abilities)).toEqual(expect.arrayContaining(asSet(hasAbilities)));
  for (const [field, value] of Object.entries(fields)) {
    const comparable = Array.isArray(value) ? asSet : (each) => each;
    expect({ id: object.id, [field]: comparable(object[field]) }).toEqual({
      id: object.id,
      [field]: comparable(value),
    });
  }
}

export function expectVerdict(verdict, expected) {
  for (const field of ['status', 'answer', 'cost'])
    if (field in expected) expect({ ...verdict, objects: [], table: {} }).toHaveProperty(field, expected[field]);
  if (expected.options) expect(asSet(verdict.options)).toEqual(asSet(expected.options));
  if (expected.rules)
    expect(verdict.rules.filter(({ number }) => expected.rules.some((start) => number.startsWith(start)))).not.toEqual(
      [],
    );
  for (const event of expected.events ?? []) expect(verdict.events).toContainEqual(expect.objectContaining(event));
  for (const event of expected.noEvents ?? [])
    expect(verdict.events).not.toContainEqual(expect.objectContaining(event));
  for (const [id, fields] of Object.entries(expected.objects ?? {}))
    expectObject(
      verdict.objects.find((object) => object.id === id),
      fields,
    );
  for (const [owner, zones] of Object.entries(expected.zoneCounts ?? {}))
    for (const [zone, count] of Object.entries(zones))
      expect(verdict.objects.filter((each) => each.owner === owner && each.zone === zone)).toHaveLength(count);
  for (const [id, life] of Object.entries(expected.life ?? {}))
    expect(verdict.players).toContainEqual(expect.objectContaining({ id, life }));
  for (const name of expected.secret ?? []) expect(JSON.stringify(verdict)).not.toContain(name);
}

export async function playCase(unmorph, { table, steps }) {
  for (const { action, viewer, expect: expected } of steps) {
    const verdict = await resolve(unmorph, { table, action, viewer });
    expectVerdict(verdict, expected);
    table = verdict.table;
  }
}
