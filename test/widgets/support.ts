import { TestBackend } from "cellwire/capture";

/** A screen showing one widget, whose value goes round as an app's would. `seen` has what it has reported. */
export function show(width, height, initial, draw, options?) {
  const seen = { value: initial, changes: 0, submitted: [], dismissals: 0 };
  const screen = new TestBackend(width, height, options).render((ui) => {
    const response = draw(ui, seen.value);
    seen.value = response.value;
    if (response.changed) seen.changes++;
    if (response.submitted) seen.submitted.push(response.value);
    if (response.dismissed) seen.dismissals++;
  });
  return { screen, seen };
}

/** Does things with the mouse: `["press", x, y]` and so on. */
export function mouse(screen, ...steps) {
  for (const [action, x, y] of steps) screen.driver.simulateMouse({ action, x, y });
  return screen;
}

/** Presses and releases the left button on a cell. */
export const clickAt = (screen, x, y) => mouse(screen, ["press", x, y], ["release", x, y]);

/** The screen's rows. */
export const lines = (screen) => screen.text().split("\n");

/** The names of the elements with a role, and of the selected ones among them. */
export const names = (screen, role) => screen.getAll({ role }).map(({ name }) => name);
export const selected = (screen, role) => screen.getAll({ role }).flatMap((node) => (node.selected ? node.name : []));

/** `count` labels, from "item 0" up. */
export const numbered = (count) => Array.from({ length: count }, (_, index) => `item ${index}`);
