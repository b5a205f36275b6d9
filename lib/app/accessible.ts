/** Accessible output: gives the narrator each frame's tree, prints what it says, and echoes the focused field. */
import type { TreeNode } from "../core/elements/semantics.ts";
import type { Route } from "../core/input/route.ts";
import type { Scene } from "../core/scene.ts";
import type { Body } from "../core/ui/primitives.ts";
import { printedText } from "../screen/printed.ts";
import type { SpokenScreen } from "../screen/spoken.ts";
import { safeLine } from "../text/safe.ts";
import type { Journal } from "./journal.ts";
import { type Cause, Narrator } from "./narration/narrator.ts";
import { passagesOf } from "./narration/passages.ts";
import { keysPhrase } from "./narration/phrases.ts";

/** The keys for moving, which every widget has and a listener expects. */
const MOVES = /\b(up|down|left|right|pageup|pagedown|home|end)$/;
const HELP = "Ctrl+L says the screen again, and F1 the keys.";

/** The line of a field that the caret is on. */
interface TypedLine {
  /** Where it starts in the field's text. */
  start: number;
  text: string;
  caret: number;
}

export class AccessibleOutput {
  private readonly narrator = new Narrator();
  /** How far each source of lines reached when it was last read. */
  private readonly reached = new WeakMap<object, number>();
  private readonly scene: Scene;
  private readonly screen: SpokenScreen;
  private readonly journal: Journal;
  /** What has happened since the last frame. */
  private pressed = false;
  private entered = false;
  private asked: "screen" | "keys" | undefined = undefined;
  /** What had the focus in the last frame, and its line if it was a field. */
  private field: unknown = undefined;
  private typed: TypedLine | undefined = undefined;

  /** With `introduces`, the first line names the keys that help. */
  constructor(scene: Scene, screen: SpokenScreen, journal: Journal, introduces: boolean) {
    this.scene = scene;
    this.screen = screen;
    this.journal = journal;
    if (introduces) journal.say([HELP]);
  }

  /** Notes an input that has had its pass. */
  routed({ input, to }: Route): void {
    if (input.type === "resize" || input.type === "focus") return;
    this.pressed = true;
    if (input.type !== "key") return;
    this.entered ||= input.key === "enter";
    if (to !== "nobody") return;
    if (input.key === "f1") this.asked = "keys";
    if (input.key === "l" && input.ctrl) this.repeat();
  }

  /** Has the next frame say the whole screen. */
  repeat(): void {
    this.asked = "screen";
  }

  /** Says what is new in a frame. Returns when it next has something to say, or `Infinity`. */
  frame(width: number, last: boolean): number {
    const { narrator, scene, screen, journal, pressed, entered, asked, typed: before } = this;
    const tree = scene.describe(this.reached);
    const typed = typedLine(tree);
    const sameField = scene.focused === this.field;
    const edited = pressed && typed !== undefined && sameField && JSON.stringify(typed) !== JSON.stringify(before);
    const cause: Cause = last ? "end" : !pressed ? "time" : edited && !entered ? "typing" : "key";
    if (entered || !sameField || typed?.start !== before?.start) screen.endLine();
    // A field that Enter has emptied needs no prompt until the next key.
    if (edited && (typed.text || !entered)) screen.echo(typed.text, typed.caret, width);
    const news = narrator.update(tree, scene.focused, scene.now, cause);
    journal.say(asked === "screen" ? narrator.again(tree) : asked === "keys" ? [...news, ...this.keys(tree)] : news);
    this.typed = typed;
    this.field = scene.focused;
    this.pressed = this.entered = false;
    this.asked = undefined;
    return narrator.due;
  }

  /** Prints a body in words. One that only draws on a canvas has none, and is printed as it is painted. */
  print(body: Body): void {
    this.journal.say(
      this.scene.apart(body, (scene) => {
        const tree = scene.describe(new WeakMap());
        if (passagesOf(tree).length > 0) return this.narrator.printed(tree);
        const painted = scene.paintForPrint();
        for (const row of painted.surface.rows) row.rasterize(painted.surface.depth);
        return printedText(painted).split("\n").filter(Boolean);
      }),
    );
  }

  private keys({ commands = [], ...tree }: TreeNode): string[] {
    const named = commands.map(({ name, keys }) => [keys.join(" or ") || "no key", name] as const);
    const notes = passagesOf(tree).filter(({ node }) => node.role === "note" && !node.blocked);
    const taken = new Set(commands.flatMap(({ keys }) => keys));
    const others = this.scene.wantedKeys().filter((key) => !taken.has(key) && !MOVES.test(key));
    return [
      ...(named.length > 0 ? [`Commands: ${keysPhrase(named)}`] : []),
      ...notes.map(({ text }) => text),
      // A field takes dozens of keys, which are those of a shell.
      ...(others.length > 0 && this.narrator.focused?.caret === undefined ? [`Keys here: ${others.join(", ")}`] : []),
      `Tab moves the focus, and the arrows move within a widget. ${HELP}`,
    ];
  }
}

/** Nothing for a password, whose text and caret are not in the tree. */
function typedLine(node: TreeNode): TypedLine | undefined {
  const { focused, caret, value, valueText = String(value ?? "") } = node;
  if (!focused || caret === undefined) return node.children.map(typedLine).find(Boolean);
  const start = caret > 0 ? valueText.lastIndexOf("\n", caret - 1) + 1 : 0;
  const end = valueText.indexOf("\n", caret);
  const shown = (to: number | undefined): string => safeLine(valueText.slice(start, to));
  return { start, text: shown(end < 0 ? undefined : end), caret: shown(caret).length };
}
