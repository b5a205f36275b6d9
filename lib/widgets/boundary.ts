import type { Body, Context, Response, WidgetOptions } from "../core/index.ts";
import { passive } from "./shared/parts.ts";

/**
 * Runs a body, and if it throws, draws a fallback in its place while the app goes on. The fallback stays until `retry`
 * is called, so that an error thrown by one key or click is seen. `value` is whether it has failed.
 */
export function boundary(
  this: Context,
  body: Body,
  fallback?: (error: unknown, retry: () => void) => void,
  options?: WidgetOptions,
): Response<boolean> & { readonly error: unknown } {
  const widget = passive(this, "", "boundary", options);
  const failure = widget.state<{ error: unknown } | undefined>("failure", undefined);
  const retry = (): void => {
    failure.value = undefined;
    widget.rerun();
  };
  let changed = false;
  widget.col(() => {
    if (!failure.value) {
      const attempt = this.box().grow();
      try {
        attempt.col(body);
        return;
      } catch (error) {
        attempt.hidden();
        failure.value = { error };
        changed = true;
        this.app.log(error);
      }
    }
    const { error } = failure.value;
    if (fallback) return fallback(error, retry);
    const message = error instanceof Error ? error.message : String(error);
    const alert = this.box().role("alert", message).border("rounded").borderColor("error").title("Error").pad(0, 1);
    alert.defaults().col(() => {
      this.text(message);
      if (this.button("Retry").clicked) retry();
    });
  });
  return Object.assign(widget.respond(!!failure.value, { changed }), { error: failure.value?.error });
}
