import { buildSchema, DangerousChangeType, findBreakingChanges, findDangerousChanges } from 'graphql';

/** What would fail, or change the meaning of, an operation that was written against the old schema. */
export function graphqlBreaks(oldText: string, newText: string) {
  const [old, now] = [buildSchema(oldText), buildSchema(newText)];
  const newDefaults = findDangerousChanges(old, now).filter(
    ({ type }) => type === DangerousChangeType.ARG_DEFAULT_VALUE_CHANGE,
  );
  return [...findBreakingChanges(old, now), ...newDefaults].map(({ description }) => description);
}
