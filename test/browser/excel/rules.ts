/** A request that Excel would turn down, with the code that it would give. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export type Rule = (value: never) => boolean;

export function demand(condition: unknown, what: string, code = "InvalidArgument"): asserts condition {
  if (!condition) throw new Refusal(code, what);
}

export function check<T>(value: T, rule: Rule, what: string): T {
  demand(rule(value as never), `${what} cannot be ${JSON.stringify(value)?.slice(0, 200)}`);
  return value;
}

export const flag = (value: unknown) => typeof value === "boolean";
export const colour = (value: string) => /^#[0-9a-f]{6}$/i.test(value);
export const text = (longest: number) => (value: unknown) => typeof value === "string" && value.length <= longest;
export const within = (min: number, max: number) => (value: number) =>
  Number.isFinite(value) && value >= min && value <= max;
export const whole = (min: number, max: number) => (value: number) =>
  Number.isInteger(value) && within(min, max)(value);
export const number = within(-Number.MAX_VALUE, Number.MAX_VALUE);
export const oneOf = (words: string) => (value: string) => words.split(" ").includes(value);

/** An object with exactly these fields. */
export const shaped = (fields: Record<string, Rule>) => (value: Record<string, never>) =>
  Object.keys(value ?? {}).length === Object.keys(fields).length &&
  Object.entries(fields).every(([name, rule]) => rule(value[name]));

export const FONT = { Bold: flag, Italic: flag, Size: within(1, 409), Color: colour };

/** Properties by their names on the wire: a rule for one that can be set, a further schema for a part. */
export interface Schema {
  readonly [name: string]: Rule | Schema;
}

type Store = Record<string, unknown>;

/**
 * An API object whose properties are checked and kept in a record. `record` is asked for only when it is needed, and
 * may refuse. `members` adds methods and special properties.
 */
export function settable(record: () => object, schema: Schema, members: object = {}): object {
  for (const [name, rule] of Object.entries(schema)) {
    const key = name[0].toLowerCase() + name.slice(1);
    const store = () => record() as Store;
    Object.defineProperty(
      members,
      name,
      typeof rule === "function"
        ? { get: () => store()[key], set: (value) => (store()[key] = check(value, rule as Rule, name)) }
        : { get: () => settable(() => (store()[key] ??= {}), rule) },
    );
  }
  return members;
}

export function itemAt<T>(items: readonly T[], index: number): T {
  return items[check(index, whole(0, items.length - 1), "The index")];
}
