/** The smallest widgets that the primitives allow, so that the core is tested apart from the built-in ones. */

export function key(ui, label, options = {}) {
  const widget = ui.widget("button", label, options);
  const clicked = widget.key("enter");
  return widget.col(() => ui.text(widget.focused ? `>${label}` : label)).respond(undefined, { clicked });
}

export function field(ui, label, text, options = {}) {
  const widget = ui.widget("textbox", label, options);
  const value = (widget.key("backspace") ? text.slice(0, -1) : text) + widget.typed;
  return widget
    .col(() => ui.text(`${label}:${value}`))
    .caret(label.length + 1 + value.length, 0)
    .respond(value);
}

export function dialog(ui, name, body) {
  const widget = ui.widget("dialog", name, { modal: true }).float({ side: "right", align: "start" }).w(8);
  const dismissed = widget.key("escape") || widget.pressedOutside;
  widget.col(body);
  return dismissed;
}

/** The name of what has the focus. */
export function focused(screen) {
  const find = (node) => (node.focused ? node : node.children.map(find).find(Boolean));
  return find(screen.tree())?.name;
}

export function mouse(screen, ...steps) {
  for (const [action, x, y] of steps) screen.driver.simulateMouse({ action, x, y });
  return screen;
}
