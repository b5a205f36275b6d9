import { closeSync, openSync, writeFileSync } from "node:fs";
import { internalsOf } from "../../lib/app/internals.ts";
import { type App, type Event, graphemes, type ThemeName, themes } from "../../lib/core/index.ts";
import { encodeEvent } from "../../lib/input/encode.ts";
import type { ResizeEvent } from "../../lib/input/events.ts";
import { inertJSON } from "../../lib/screen/serialize/json.ts";
import { ALTERNATE_SCREEN, HIDDEN_CURSOR } from "../../lib/text/sequences.ts";
import { onGesture } from "../gestures.ts";
import { FORMAT_VERSION, type Setup } from "./cast.ts";
import { watchTaskEnds } from "./task-order.ts";

/** Where a recording goes: a file's path, a function, or a stream. Each gets one whole line at a time. */
export type Sink = string | URL | ((line: string) => unknown) | { write(line: string): unknown };

/** A recording in progress. It stops by itself when the app ends. */
export interface Recording {
  /** Adds a marker, which players show as a chapter. */
  mark(label: string): void;
  /** Stops recording, and closes the file if it was given by its path. */
  stop(): void;
}

/**
 * Records an app's output, input and resizes as asciicast v2, beginning with a whole screen. What is typed into a
 * password field is written as `*`. Call it straight after `run`, so that a replay starts from the same state.
 */
export function record(app: App, sink: Sink): Recording {
  if (typeof app?.observe !== "function") throw new TypeError("record() needs an app. Write record(run(view), sink).");
  const internals = internalsOf(app);
  const { driver } = internals;
  const { write, close } = open(sink);
  const { number, time } = app.lastFrame;
  const clock = number <= 1 ? time : driver.now();
  const decoder = new TextDecoder();
  const mask = new Mask();
  let recording = true;
  let lastPress = "";
  let newGesture = false;

  function stop(): void {
    if (!recording) return;
    recording = false;
    detach();
    close();
  }

  function line(value: unknown): void {
    try {
      if (recording) write(`${inertJSON(value)}\n`);
    } catch (error) {
      // A full disk is no reason to end the app.
      stop();
      const message = `The recording has stopped: ${(error as Error).message}`;
      app.log(message);
      queueMicrotask(() => app.print(message));
    }
  }

  // The time is the one that the view saw, rounded up, so that a replay's timers fire on the same side of each input.
  const add = (code: string, data: string): void =>
    line([Math.max(0, Math.ceil((internals.now() - clock) * 1e3 - 1e-6)) / 1e6, code, data]);

  let detach = (): void => {};
  const { mode } = app;
  const theme = (Object.keys(themes) as ThemeName[]).find((name) => internals.theme().name === name);
  const cellwire: Setup = {
    version: FORMAT_VERSION,
    mode,
    theme,
    capabilities: app.capabilities,
    clock,
    tasks: true,
    ...internals.presentation(),
  };
  const timestamp = driver.virtual ? undefined : Math.floor(Date.now() / 1000);
  line({ version: 2, width: driver.width, height: driver.height, timestamp, cellwire });
  if (internals.lifecycle().phase === "running" && app.capabilities.terminal && !app.accessible) {
    add("o", (mode === "inline" ? "" : ALTERNATE_SCREEN.on) + (app.buffer.cursor ? "" : HIDDEN_CURSOR.on));
  }
  const noteTasks = watchTaskEnds(app, (name) => add("t", name));
  const stopGestures = onGesture(app, () => {
    newGesture = true;
  });
  const stopObserving = app.observe({
    frame: noteTasks,
    event(event, secret) {
      noteTasks();
      if (event.type === "resize") return add("r", `${event.width}x${event.height}`);
      if (event.type === "mouse" && event.action === "press") {
        const cell = `${event.x},${event.y}`;
        // By their times alone, a replay would take the two presses for a double click.
        if (newGesture && cell === lastPress) add("g", "");
        [lastPress, newGesture] = [cell, false];
      }
      const input = mask.input(event, secret);
      if (input) add("i", input);
    },
    output: (bytes) => add("o", decoder.decode(bytes, { stream: true })),
    stop,
  });
  detach = () => {
    stopGestures();
    stopObserving();
  };
  if (recording) app.repaint();
  else detach();
  return { mark: (label) => add("m", String(label)), stop };
}

function open(sink: Sink): { write(line: string): unknown; close(): void } {
  if (typeof sink === "string" || sink instanceof URL) {
    // It holds all that was shown and typed, so it is for its owner alone. Unbuffered, a crash loses no line.
    const file = openSync(sink, "w", 0o600);
    return { write: (line) => writeFileSync(file, line), close: () => closeSync(file) };
  }
  if (typeof sink === "function") return { write: sink, close() {} };
  if (typeof sink?.write === "function") return { write: (line) => sink.write(line), close() {} };
  throw new TypeError('record() needs a path, a function or a stream. Write record(app, "run.cast").');
}

/** Turns a password into one `*` for each character that the field shows, so that a replay draws the same. */
class Mask {
  /** The last cluster typed, which the next key may only extend. */
  private cluster = "";

  /** The bytes to record for an event. */
  input(event: Exclude<Event, ResizeEvent>, secret: boolean): string {
    const before = this.cluster;
    this.cluster = "";
    if (!secret || !("text" in event) || event.text === undefined) return encodeEvent(event);
    const clusters = graphemes(before + event.text);
    this.cluster = clusters.at(-1) ?? "";
    const text = clusters
      .slice(before ? 1 : 0)
      .map((cluster) => (cluster === "\n" ? cluster : "*"))
      .join("");
    return event.type === "paste" ? encodeEvent({ type: "paste", text }) : text;
  }
}
