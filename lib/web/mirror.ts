/**
 * A canvas says nothing to a screen reader, so the role tree is mirrored in elements that are not seen. The keyboard
 * stays with xterm.js's field, whose `aria-activedescendant` names the focused widget's element.
 */
import type { Terminal } from "@xterm/xterm";
import type { App, TreeNode } from "../app/driver-kit.ts";
import { internalsOf } from "../app/internals.ts";
import { type AriaNode, activeNode, ariaNodes } from "./aria.ts";
import { mouseEvent } from "./finger.ts";
import { addElement, nodeOf, patchAttributes, patchChildren } from "./mirror-elements.ts";

/** How long after a frame the mirror is updated: if the user caused the frame, and if time did. */
const AFTER_INPUT_MS = 30;
const AFTER_TIME_MS = 500;
/** The most lines that a live region keeps. */
const NEWS_KEPT = 20;

/** Adds the mirror to `box`, and keeps it up to date until the app ends. */
export function connectMirror(app: App, terminal: Terminal, box: HTMLElement): void {
  const keyboard = terminal.textarea as HTMLTextAreaElement;
  const mirror = addElement(box, { class: "mirror" });
  const content = addElement(mirror, {});
  const urgent = addElement(mirror, { "aria-live": "assertive" });
  const polite = addElement(mirror, { "aria-live": "polite" });
  keyboard.setAttribute("aria-controls", content.id);
  // Without WebGL, xterm.js's rows are text, which would be read as well.
  if (!terminal.options.screenReaderMode) box.querySelector(".xterm-rows")?.setAttribute("aria-hidden", "true");
  let alerts = new Set<string>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let due = Infinity;
  let delay = AFTER_TIME_MS;

  function update(): void {
    clearTimeout(timer);
    due = Infinity;
    const tree = internalsOf(app).spokenTree();
    const nodes = ariaNodes(tree.children);
    const elements = new Map<AriaNode | undefined, Element>();
    patchChildren(content, nodes, elements);
    patchAttributes(keyboard, { "aria-activedescendant": elements.get(activeNode(nodes))?.id });
    const found = alertsIn(tree);
    for (const { name, role } of found) if (!alerts.has(name)) say(role === "alert" ? urgent : polite, name);
    alerts = new Set(found.map(({ name }) => name));
  }

  // A screen reader presses an element by clicking it.
  content.addEventListener("click", ({ target }) => {
    const region = nodeOf(target as Element)?.source?.region;
    if (!region) return;
    const cell = { x: region.x + (region.width >> 1), y: region.y + (region.height >> 1) };
    internalsOf(app).forgetLastPress();
    internalsOf(app).send([mouseEvent("press", cell), mouseEvent("release", cell)], "page");
    terminal.focus();
  });
  content.addEventListener("focusin", () => terminal.focus());
  forgetSecrets(app, keyboard);
  app.observe({
    event(event) {
      if (event.type !== "mouse" || event.action === "press") delay = AFTER_INPUT_MS;
    },
    frame() {
      if (performance.now() + delay < due) {
        due = performance.now() + delay;
        clearTimeout(timer);
        timer = setTimeout(update, delay);
      }
      delay = AFTER_TIME_MS;
    },
    announce: (text) => say(polite, text),
    // An inline app's lines are in no tree.
    print: (text) => app.mode === "inline" && say(polite, text),
    stop: update,
  });
  update();
}

/** xterm.js leaves some of what is typed in its field, where a screen reader would find a password. */
function forgetSecrets(app: App, keyboard: HTMLTextAreaElement): void {
  let composing = false;
  for (const type of ["compositionstart", "compositionend"])
    keyboard.addEventListener(type, () => {
      composing = type === "compositionstart";
    });
  const clear = (): void => {
    if (!composing) keyboard.value = "";
  };
  // The browser adds a letter to the field after xterm.js has sent it.
  app.observe({ event: (_, secret) => secret && setTimeout(clear) });
}

function alertsIn(node: TreeNode): TreeNode[] {
  const alerts = node.role === "alert" || node.classes.includes("toast");
  return alerts ? [node] : node.children.flatMap(alertsIn);
}

function say(region: Element, text: string): void {
  addElement(region, {}).textContent = text;
  if (region.childElementCount > NEWS_KEPT) region.firstElementChild?.remove();
}
