/** Values as `app.log` shows them. Plain data reads as JSON; what JSON would lose or refuse is named. */

/** Deeper objects show only their class. */
const MAX_DEPTH = 32;
/** About this many characters of one value are written. The log cuts a line there anyway. */
const MAX_LENGTH = 4096;

/** A value as text. It never throws. */
export function describeValue(value: unknown): string {
  return typeof value === "string" ? value : new Describer().value(value);
}

class Describer {
  /** The objects that are being described, outermost first. */
  private readonly path: object[] = [];
  private room = MAX_LENGTH;

  value(value: unknown): string {
    if (typeof value !== "object" || value === null) {
      const text = describePrimitive(value);
      this.room -= text.length;
      return text;
    }
    if (this.path.includes(value)) return "[Circular]";
    this.path.push(value);
    try {
      return this.path.length > MAX_DEPTH ? `[${classOf(value) || "Object"}]` : this.object(value);
    } catch {
      // A getter, a proxy or a toJSON threw.
      return "[Unreadable]";
    } finally {
      this.path.pop();
    }
  }

  private object(value: object): string {
    const item = (one: unknown): string => this.value(one);
    if (value instanceof Error) return this.error(value);
    if (value instanceof RegExp) return String(value);
    if (Array.isArray(value)) return `[${this.list(value, item)}]`;
    const name = classOf(value);
    if (value instanceof Map)
      return `${name}(${value.size}) {${this.list(value, (entry) => entry.map(item).join(" => "))}}`;
    if (value instanceof Set) return `${name}(${value.size}) {${this.list(value, item)}}`;
    if (value instanceof ArrayBuffer) return `${name}(${value.byteLength}) [${this.list(new Uint8Array(value), item)}]`;
    // Typed arrays, Headers and URLSearchParams. Reading an iterator would use it up.
    if (Symbol.iterator in value && !("next" in value))
      return `${name} [${this.list(value as Iterable<unknown>, item)}]`;
    if ("toJSON" in value && typeof value.toJSON === "function") return this.value(value.toJSON());
    const fields = this.fields(value, Object.keys(value));
    return name ? `${name} ${fields}` : fields;
  }

  /** An error by itself has its stack. Within another value it has only its message, and so stays on one line. */
  private error(error: Error): string {
    const title = String(error);
    const stack = (this.path.length === 1 && error.stack) || title;
    // In Firefox and Safari a stack lacks the message.
    const head = stack.includes(error.message) ? stack : `${title}\n${stack}`;
    const hidden = ["cause", "errors"].filter((key) => Object.hasOwn(error, key));
    const keys = [...new Set([...Object.keys(error), ...hidden])].filter((key) => key !== "name" && key !== "message");
    return keys.length > 0 ? `${head} ${this.fields(error, keys)}` : head;
  }

  private fields(object: object, keys: string[]): string {
    return `{${this.list(keys, (key) => `${JSON.stringify(key)}:${this.value(Reflect.get(object, key))}`)}}`;
  }

  private list<Item>(items: Iterable<Item>, describe: (item: Item) => string): string {
    const parts: string[] = [];
    for (const item of items) {
      if (this.room-- <= 0) return [...parts, "…"].join();
      parts.push(describe(item));
    }
    return parts.join();
  }
}

function describePrimitive(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, MAX_LENGTH));
  if (typeof value === "function") return `[Function ${value.name || "(anonymous)"}]`;
  return typeof value === "bigint" ? `${value}n` : String(value);
}

/** The name of an object's class; empty for a plain object. */
function classOf(value: object): string {
  const name = Object.getPrototypeOf(value)?.constructor?.name ?? "";
  return name === "Object" ? "" : name;
}
