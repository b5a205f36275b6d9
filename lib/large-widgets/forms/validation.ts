/** Checking a value with a function or a schema, at once or in a task. */
import type { Context } from "cellwire/kit";

/** What a schema finds wrong. */
interface Issue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}

type SchemaResult<Output> =
  { readonly value: Output; readonly issues?: undefined } | { readonly issues: readonly Issue[] };

/** The part of Standard Schema (standardschema.dev) that a form uses. Schemas of Zod, Valibot and ArkType fit it. */
export interface StandardSchema<Output = unknown> {
  readonly "~standard": {
    readonly validate: (value: unknown) => SchemaResult<Output> | Promise<SchemaResult<Output>>;
  };
}

/** A schema, or a function that gives what is wrong, or nothing. Either may be async. */
export type Validator<Value, Problem, Output = unknown> =
  StandardSchema<Output> | ((value: Value) => Problem | Nothing | Promise<Problem | Nothing>);

type Nothing = undefined | null | false;

/** How a value stands with its validator. */
export interface Verdict {
  /** Each message, with the field that it is about if it names one. */
  problems: { key?: string; message: string }[];
  /** What a schema made of the value, or else the value. */
  output: unknown;
  /** Whether the validator is still at work. The rest is then its last verdict. */
  pending: boolean;
}

type Finding = Omit<Verdict, "pending">;

/** Validates a value whenever `deps` change. A validator that rejects has found a problem: the value is unchecked. */
export function validated<Value>(
  ui: Context,
  id: string,
  validator: Validator<Value, string | object> | undefined,
  value: Value,
  deps: readonly unknown[],
): Verdict {
  const none: Finding = { problems: [], output: value };
  if (!validator) return { ...none, pending: false };
  const result = ui.memo(id, deps, () => validate(validator, value));
  if (!(result instanceof Promise)) return { ...result, pending: false };
  const last = ui.state(id, none);
  const { pending, error, value: finding } = ui.task(id, () => result, { deps: [result] });
  if (error) last.value = { ...none, problems: [{ message: `Could not be checked: ${error.message}` }] };
  else if (finding) last.value = finding;
  return { ...last.value, pending };
}

function validate<Value>(validator: Validator<Value, string | object>, value: Value): Finding | Promise<Finding> {
  // An ArkType schema is a function too.
  if ("~standard" in Object(validator)) {
    return then((validator as StandardSchema)["~standard"].validate(value), (result) =>
      result.issues
        ? { problems: result.issues.map(problemOf), output: undefined }
        : { problems: [], output: result.value },
    );
  }
  if (typeof validator !== "function") {
    throw new TypeError("validate is neither a function nor a Standard Schema. Write validate: (value) => ….");
  }
  return then(validator(value), (found) => {
    const entries = typeof found === "object" ? Object.entries(found ?? {}) : [[undefined, found] as const];
    const problems = entries.flatMap(([key, message]) => (message ? { key, message: String(message) } : []));
    return { problems, output: value };
  });
}

function problemOf({ message, path }: Issue): Finding["problems"][number] {
  const [first] = path ?? [];
  return { key: first === undefined ? undefined : String(typeof first === "object" ? first.key : first), message };
}

/** Goes on at once with a result, or later with a promise's. */
function then<Result>(result: Result | Promise<Result>, next: (result: Result) => Finding): Finding | Promise<Finding> {
  const isPromise = typeof (result as Promise<Result> | undefined)?.then === "function";
  return isPromise ? Promise.resolve(result).then(next) : next(result as Result);
}
