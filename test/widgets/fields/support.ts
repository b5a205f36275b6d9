import { TestBackend } from "cellwire/capture";

/** An app of one field, whose text the test can read and set. `own` is what the app makes of each value. */
export function fieldApp(
  kind,
  text = "",
  { width = 20, height = 5, label = "", options = {}, own = (value, _old) => value, ...rest } = {},
) {
  const app = { text, field: undefined, submitted: [], screen: new TestBackend(width, height, rest) };
  app.screen.render((ui) => {
    app.field = ui[kind](label, app.text, options);
    if (app.field.submitted) app.submitted.push(app.field.value);
    app.text = own(app.field.value, app.text);
  });
  return app;
}

/** The text with `|` at the caret, or the selection in brackets. */
export function marked({ text, field }) {
  const { start, end } = field.selection;
  return text.slice(0, start) + (start === end ? "|" : `[${text.slice(start, end)}]`) + text.slice(end);
}

/** The rows of the screen, without the blank ones at the end. */
export function rowsOf(screen) {
  return screen.text().trimEnd().split("\n");
}

/** All that the app has put on the clipboard. */
export function copies(screen) {
  return screen.driver.writtenData
    .split("\x1b]52;c;")
    .slice(1)
    .map((rest) => Buffer.from(rest.split("\x07")[0], "base64").toString());
}
