// A request that doesn't fit its route's schema is told which parameter is wrong, what it may be, and what came.
import type { FastifySchemaCompiler } from 'fastify';
import { z } from 'zod';
import { badInput } from '../errors.js';

const MAX_FAULTS_TOLD = 5;
const MAX_QUOTED_LENGTH = 40;
const TYPE_NAMES: Record<string, string> = {
  string: 'text',
  number: 'a number',
  integer: 'a whole number',
  boolean: 'true or false',
  array: 'an array',
  object: 'a JSON object',
};

/** The parts of JSON Schema that say which values are valid. */
type Rule = z.core.JSONSchema.JSONSchema;

const eitherOf = (values: readonly unknown[]): string =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(values.map((value) => String(value) || 'empty'));

const alternativesOf = (rule: Rule): Rule[] => (rule.anyOf as Rule[] | undefined)?.flatMap(alternativesOf) ?? [rule];

function ruleAt(rule: Rule, [key, ...rest]: readonly PropertyKey[]): Rule {
  if (key === undefined) return rule;
  const [inner] = alternativesOf(rule).flatMap(
    ({ items, properties }) => (typeof key === 'number' ? items : properties?.[String(key)]) ?? [],
  );
  return inner ? ruleAt(inner as Rule, rest) : {};
}

function range(least: number | undefined, most: number | undefined): string {
  const [from, to] = [least, most].map((bound) =>
    bound === undefined || Math.abs(bound) >= Number.MAX_SAFE_INTEGER ? undefined : String(bound),
  );
  return from && to ? `${from} to ${to}` : from ? `at least ${from}` : to ? `at most ${to}` : '';
}

function validValues(rule: Rule): string {
  const [first = {}] = alternativesOf(rule);
  if (first.enum) return eitherOf(first.enum);
  const type = TYPE_NAMES[String(first.type)] ?? 'a value';
  const size = range(
    first.minimum ?? first.minLength ?? first.minItems,
    first.maximum ?? first.maxLength ?? first.maxItems,
  );
  const unit = first.type === 'string' ? ' characters' : first.type === 'array' ? ' items' : '';
  return size ? `${type} of ${size}${unit}` : type;
}

function received(value: unknown): string {
  if (value === undefined) return 'nothing';
  if (Array.isArray(value) && !(value.length > 0 && value.every((item) => typeof item === 'string')))
    return `an array of ${value.length}`;
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) return 'an object';
  const { length } = String(value);
  return length > MAX_QUOTED_LENGTH ? `${length} characters` : JSON.stringify(value);
}

function explain(issue: z.core.$ZodIssue, whole: Rule, request: unknown): string {
  const rule = ruleAt(whole, issue.path);
  if (issue.code === 'unrecognized_keys') {
    const known = eitherOf(Object.keys(rule.properties ?? {}));
    return `There is no parameter \`${issue.keys[0]?.slice(0, MAX_QUOTED_LENGTH)}\`: expected ${known}.`;
  }
  const name = issue.path.length > 0 ? `\`${issue.path.join('/')}\`` : 'The body';
  const expected = issue.message.replace(/^Expected/, 'expected').trim() || `expected ${validValues(rule)}`;
  // As it was sent, where it can be found: the issue's own input has been converted, so "none" is NaN there.
  const value = issue.path.reduce((within, key) => (within as Record<PropertyKey, unknown>)?.[key], request);
  return `${name}: ${expected}, but received ${received(value ?? issue.input)}.`;
}

/** A message that a schema gives for its own check is kept, and should begin with "expected". */
export const validatorCompiler: FastifySchemaCompiler<z.ZodType> = ({ schema }) => {
  let rule: Rule | undefined;
  return (request) => {
    // The blank stands for "no message of the schema's own".
    const { success, data, error } = schema.safeParse(request, { error: () => ' ', reportInput: true });
    if (success) return { value: data };
    rule ??= z.toJSONSchema(schema, { unrepresentable: 'any' });
    const whole = rule;
    const faults = new Set(error.issues.slice(0, MAX_FAULTS_TOLD).map((issue) => explain(issue, whole, request)));
    return { error: badInput([...faults].join(' ')) };
  };
};
