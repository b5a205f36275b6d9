/**
 * Turns one tree after another into lines for a listener. It knows nothing of terminals, and has no clock of its own.
 *
 *     the first tree          the whole screen, and the focus last
 *     after a key             the focused widget's changes, then what is new; or what is new, then the new focus
 *     with no key             each change once it has settled; a flood of changes is summed up
 */
import type { TreeNode } from "../../core/elements/semantics.ts";
import { HeardFocus } from "./heard-focus.ts";
import { HeardProse } from "./heard-prose.ts";
import { Pace, QUIET_MS, SETTLED_MS } from "./pace.ts";
import { linesOf, type Passage, passagesOf } from "./passages.ts";
import { phrasesOf, sentence, within } from "./phrases.ts";

/** Why there is a new tree. Typing is echoed, so what it changes waits for a pause, as if no key had done it. */
export type Cause = "key" | "typing" | "time" | "end";

/** A passage that is on the screen. */
interface Entry extends Passage {
  said: boolean;
  /** The start of its text that was said before it grew. */
  heard: string;
  since: number;
  /** Whether it is part of a text that is being written bit by bit. */
  streams: boolean;
  /** When its source may speak. An entry that counted as said from the start has none. */
  pace?: Pace;
}

/** How many changes in a row are said one by one: of a number, and of anything else. */
const NUMBER_TURNS = 1;
const TEXT_TURNS = 5;
/** How many lines the summary of a flood ends with. */
const LATEST = 2;
const NOTES_KEPT = 100;

/** A passage with its numbers blanked, which stays the same while a counter or a clock runs. */
const shapeOf = ({ path, text }: Passage): string => `${path} ${text.replace(/\d[\d.,:]*/g, "0")}`;
const placeOf = (passage: Passage): string => `${passage.node.region.y} ${shapeOf(passage)}`;
const isLog = ({ path }: Passage): boolean => path.includes("/log ");
/** What must be equal for a passage to be the same one as in the last tree. */
const keyOf = ({ path, text, kind, after }: Passage): string =>
  kind === "prose" ? text.trim() : `${path}\n${after}\n${text}`;

export class Narrator {
  /** When something that is being held back is to be said, or `Infinity`. */
  due = Infinity;
  /** The widget that has the focus. */
  focused: TreeNode | undefined = undefined;
  private entries: Entry[] = [];
  private readonly prose = new HeardProse();
  /** Lists of keys that have been said. An app swaps between a few, and F1 says them again. */
  private readonly notes = new Set<string>();
  private started = false;
  private focusIdentity: unknown = undefined;
  private readonly heardFocus = new HeardFocus();
  private readonly paces = new Map<string, Pace>();

  /** What to say of the next tree. `identity` stands for the focused widget, as two widgets may read the same. */
  update(tree: TreeNode, identity: unknown, now: number, cause: Cause): string[] {
    const first = !this.started;
    this.started = true;
    this.follow(passagesOf(tree), now);
    this.focused = innermostFocus(tree);
    const focus = this.entries.find(({ node }) => node === this.focused);
    const moved = identity !== this.focusIdentity;
    this.focusIdentity = identity;
    // The widgets around the focus would only repeat it.
    for (const entry of this.entries) if (entry !== focus && isAround(entry, focus)) entry.said = true;
    const onlyEchoed = focus !== undefined && this.heardFocus.onlyTextChanged(focus.node);
    if (focus && onlyEchoed && (cause === "key" || cause === "typing")) focus.said = true;
    const ready = this.takeReady(now, first && cause !== "end" ? "key" : cause, moved);
    const lines = linesOf(ready.filter((entry) => entry !== focus).map(unheard));
    if (focus && (moved || cause === "key" || ready.includes(focus))) {
      focus.said = true;
      // Text that the app itself has put in a field was not echoed.
      const words = this.heardFocus.say(focus.node, moved || (onlyEchoed && ready.includes(focus)));
      // The answer to a key comes first. A new focus comes last, as that is where the next key goes.
      if (words && moved) lines.push(lines.length > 0 ? `Focus: ${words}` : words);
      else if (words) lines.unshift(words);
    }
    return lines;
  }

  /** The whole screen again, with the rows of its lists. Under a dialog, only the dialog. */
  again(tree: TreeNode): string[] {
    const focused = innermostFocus(tree);
    const passages = passagesOf(tree, true).filter(({ node }) => !node.blocked);
    return [...linesOf(passages), ...(focused ? [`Focus: ${sentence(phrasesOf(focused))}`] : [])];
  }

  /** What to say of a printed body: all of it, except for the sentences of a document that were said as it streamed. */
  printed(tree: TreeNode): string[] {
    const fresh = passagesOf(tree, true).map((one) =>
      one.kind === "prose" ? { ...one, text: this.prose.take(one.text) } : one,
    );
    return linesOf(fresh.filter(({ text }) => text));
  }

  /** Matches the passages with those of the last tree, so that each keeps what is known of it. */
  private follow(passages: Passage[], now: number): void {
    const before = new Map<string, Entry[]>();
    for (const entry of this.entries) {
      const key = keyOf(entry);
      if (!before.get(key)?.push(entry)) before.set(key, [entry]);
    }
    this.prose.follow(passages);
    const tails = this.entries.filter(({ ends }) => ends !== undefined);
    const order = new Map(this.entries.map((entry, at) => [entry, at]));
    const reached = new Map<string, number>();
    const kept = passages.map((passage) => {
      const same = before.get(keyOf(passage)) ?? [];
      // A log keeps its order, so a line that has scrolled away is not taken for its twin at the bottom.
      const from = isLog(passage) ? (reached.get(passage.path) ?? 0) : 0;
      const at = same.findIndex((entry) => (order.get(entry) as number) >= from);
      if (at >= 0) reached.set(passage.path, order.get(same[at]) as number);
      return at < 0 ? undefined : same.splice(at, 1)[0];
    });
    const gone = new Set([...before.values()].flat());
    const replaced = new Set([...gone].map(placeOf));
    const grown = new Set(
      passages.filter((one) => one.ends && tails.some((tail) => grows(tail, one))).map(({ node }) => node),
    );
    // A list that is moved through from a field, as a filter's is, need not be named at each step.
    const steered = ({ node, path }: Passage): boolean =>
      node.role === "listbox" && this.focused?.caret !== undefined && this.entries.some((old) => old.path === path);
    for (const [name, pace] of this.paces) if (pace.isOver(now)) this.paces.delete(name);

    this.entries = passages.map((passage, at) => {
      const { text, path, node } = passage;
      const known = kept[at];
      const streams = Boolean(node.busy || grown.has(node) || known?.streams);
      if (known) return { ...known, ends: undefined, ...passage, streams };
      const oldNote = node.role === "note" && this.notes.has(text);
      if (oldNote || (passages[at - 1]?.node !== node && this.prose.startsWith(passage)))
        return { ...passage, said: true, heard: "", since: now, streams };
      const start = tails.find((tail) => gone.has(tail) && tail.path === path && text.startsWith(tail.text));
      if (start) gone.delete(start);
      const heard = start?.said ? start.text : (start?.heard ?? (steered(passage) ? `${headingOf(node)},` : ""));
      // A number that changes is a source of its own, so that a clock does not hold back the text around it.
      const counts = replaced.has(placeOf(passage));
      const source = counts ? shapeOf(passage) : `${path} ${node.region.x}`;
      const pace = this.paces.get(source) ?? new Pace(counts ? NUMBER_TURNS : TEXT_TURNS);
      this.paces.set(source, pace);
      pace.changed(now);
      return { ...passage, said: false, heard, since: now, streams, pace };
    });
    for (const { said, pace } of gone) if (!said && pace) pace.missed = true;
  }

  /** The entries whose time has come, which count as said from now on. */
  private takeReady(now: number, cause: Cause, focusMoved: boolean): Entry[] {
    const waiting = this.entries.filter(({ said }) => !said);
    const dueOf = ({ kind, node, streams, ends, text, since, pace }: Entry): number => {
      if (cause === "end") return now;
      if (streams && ends === undefined) return now;
      if (streams && (cause !== "key" || node.busy))
        return since + (/[.!?:。！？]$/.test(text) ? SETTLED_MS : QUIET_MS);
      const prompt = cause === "key" || focusMoved || (kind === "alert" && cause !== "typing");
      const floods = pace?.flooding && (since < now || cause !== "key");
      return prompt && !floods ? now : (pace as Pace).due;
    };
    const ready = waiting.filter((entry) => dueOf(entry) <= now);
    this.due = waiting.reduce(
      (soonest, entry) => Math.min(soonest, dueOf(entry) > now ? dueOf(entry) : soonest),
      Infinity,
    );
    for (const entry of ready) {
      entry.said = true;
      if (entry.node.role === "note" && this.notes.size < NOTES_KEPT) this.notes.add(entry.text);
      this.prose.add(entry, entry.heard, entry.streams);
    }
    if (cause === "key" || focusMoved) {
      // What a key did is no part of a flood.
      for (const [name, pace] of this.paces) if (ready.some((entry) => entry.pace === pace)) this.paces.delete(name);
      return ready;
    }
    let told = ready;
    for (const pace of new Set(ready.map((entry) => entry.pace as Pace))) {
      const own = ready.filter((entry) => entry.pace === pace && !entry.streams);
      if (
        own.length > LATEST &&
        (pace.flooding || pace.missed) &&
        own.every(({ kind }) => kind !== "alert" && kind !== "prose")
      ) {
        const skipped = new Set(own.slice(0, -LATEST));
        const summary = { ...own[0], text: "Many changes. The latest:", heard: "", continues: false };
        own[skipped.size].continues = false;
        told = told.flatMap((entry) => (entry === own[0] ? [summary] : skipped.has(entry) ? [] : [entry]));
      }
      if (own.length > 0) pace.spoke(now);
    }
    return told;
  }
}

const headingOf = (node: TreeNode): string => sentence(phrasesOf(node).slice(0, node.name ? 2 : 1));

function innermostFocus(node: TreeNode): TreeNode | undefined {
  const [inner] = within(node, ({ focused }) => focused);
  return inner && (innermostFocus(inner) ?? inner);
}

/** Whether an entry is a widget whose popup or editor has the focus. */
function isAround({ kind, path, node }: Entry, focus: Entry | undefined): boolean {
  const opens = node.expanded !== undefined || /^(grid|menu|menubar)$/.test(node.role);
  return kind === "widget" && opens && focus?.path.startsWith(`${path}/`) === true;
}

/** Whether a text has gone on within its last line, as prose does and a log does not. */
function grows(before: Passage, { ends = "", path }: Passage): boolean {
  const old = before.ends ?? "";
  const longer = path === before.path && ends.length > old.length && ends.startsWith(old);
  return longer && !isLog(before) && !/[\n\d]/.test(old.slice(-1) + ends[old.length]);
}

/** A passage without the whole words of it that have been said. */
function unheard(passage: Entry): Passage {
  const { text, heard } = passage;
  const rest = text.trim().slice(heard.trim().length);
  return heard && rest.startsWith(" ") ? { ...passage, text: rest.trim() } : passage;
}
