import { type Body, type Context, passive, type Response, type WidgetOptions } from "cellwire/kit";

/**
 * Runs a body, and if it throws, draws a fallback in its place while the app goes on. The fallback stays until `retry`
 * is called, so that an error thrown by one key or click is seen. `value` is whether it has failed.
 */
export function boundary(
  ui: Context,
  body: Body,
  fallback?: (error: unknown, retry: () => void) => void,
  options?: WidgetOptions,
): Response<boolean> & { readonly error: unknown } {
  const widget = passive(ui, "", "boundary", options);
  const failure = widget.state<{ error: unknown } | undefined>("failure", undefined);
  const retry = (): void => {
    failure.value = undefined;
    widget.rerun();
  };
  let changed = false;
  widget.col(() => {
    if (!failure.value) {
      const attempt = ui.box().grow();
      try {
        attempt.col(body);
        return;
      } catch (error) {
        attempt.hidden();
        failure.value = { error };
        changed = true;
        ui.app.log(error);
      }
    }
    const { error } = failure.value;
    if (fallback) return fallback(error, retry);
    const message = error instanceof Error ? error.message : String(error);
    const alert = ui.box().role("alert", message).border("rounded").borderColor("error").title("Error").pad(0, 1);
    alert.defaults().col(() => {
      ui.text(message);
      if (ui.button("Retry").clicked) retry();
    });
  });
  return widget.respond(!!failure.value, { changed }, { error: failure.value?.error });
}
