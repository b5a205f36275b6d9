/**
 * The one state of an app's life:
 *
 *     running ⇄ paused
 *        └────────┴→ stopping → closing → ended
 */

/** Why an app ends. */
export type Outcome<Result> =
  { kind: "quit"; value: Result | undefined } | { kind: "interrupted" } | { kind: "failed"; error: unknown };

export type Lifecycle<Result = unknown> =
  | { phase: "running"; outcome?: undefined }
  /** Off the terminal, for `app.suspend` or Ctrl+Z. Pauses nest, and `depth` counts them. */
  | { phase: "paused"; depth: number; outcome?: undefined }
  /**
   * `stopping`: the frame in progress, or a last one, is still to be drawn. `closing`: the terminal is being restored,
   * and `done` waits for the driver and the observers. `ended`: `done` has settled.
   */
  | { phase: "stopping" | "closing" | "ended"; outcome: Outcome<Result> };

/** Whether the app has drawn its last frame. */
export function isOver({ phase }: Lifecycle): boolean {
  return phase === "closing" || phase === "ended";
}
