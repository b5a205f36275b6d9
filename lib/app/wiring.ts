/** The two interfaces through which an app is driven, each member wired to the part that does the work. */
import type { Scene } from "../core/scene.ts";
import type { App } from "../core/ui/app.ts";
import type { Event } from "../input/events.ts";
import type { SymbolSet } from "../text/symbols.ts";
import type { Driver, DriverHost } from "./driver.ts";
import type { FrameLoop, FrameOwner } from "./frame-loop.ts";
import type { AppInternals } from "./internals.ts";
import type { Life } from "./life.ts";
import { isOver } from "./lifecycle.ts";
import type { Printer } from "./printer.ts";
import type { SceneHost } from "./scene-host.ts";
import type { Terminal } from "./terminal.ts";

/** Who sent some input: the person at the terminal, a test or an agent, or the reader of a web page. */
export type InputSource = "terminal" | "tool" | "page";

export interface AppParts {
  app: App & FrameOwner & { readonly accessible: boolean; readonly symbols: SymbolSet };
  driver: Driver;
  host: SceneHost;
  scene: Scene;
  terminal: Terminal;
  frames: FrameLoop;
  printer: Printer;
  life: Pick<Life<unknown>, "state" | "pause" | "resume">;
  /** Without a source, the events count as coming from where the last did. */
  receive(events: Event[], source?: InputSource): void;
}

/** What tests and tools may do to an app. */
export function wireInternals(parts: AppParts): AppInternals {
  const { app, driver, host, scene, terminal, frames, life, receive } = parts;
  return {
    driver,
    lifecycle: () => life.state,
    theme: () => host.theme,
    presentation: () => ({
      ...(app.accessible && { accessible: true }),
      ...(host.motion === app.accessible && { motion: host.motion }),
      ...(app.symbols === "ascii" && { glyphs: "ascii" }),
      ...(!host.bidi && !app.accessible && terminal.capabilities.terminal && { bidi: false }),
    }),
    now: () => (frames.busy ? scene.now : driver.now()),
    send: (events, source = "tool") => receive(events, source),
    routeOf: (event) => scene.route({ at: (index) => (index === 0 ? event : undefined), waited: false }),
    spokenTree: () => scene.describe(new WeakMap()),
    setMotion: (motion) => {
      host.motion = motion;
      app.requestFrame();
    },
    top: () => terminal.top,
    hasQueuedEvents: () => frames.behind,
    flush: () => frames.flush(),
    runningTasks: () => scene.running,
    hasSelection: () => scene.hasSelection,
    focusTakes: (key) => scene.focusTakes(key),
    wantedKeys: () => scene.wantedKeys(),
    unsettled: () => scene.unsettled,
    forgetLastPress: () => scene.forgetLastPress(),
    setCapabilities: (capabilities) => Object.assign(terminal.capabilities, capabilities),
    forgetScreen: () => terminal.screen.leave("", false),
    fail: (error) => app.fail(error),
  };
}

/** What a driver may do to its app. */
export function wireDriverHost(parts: AppParts): DriverHost {
  const { app, driver, terminal, frames, printer, life, receive } = parts;
  return {
    get mode() {
      return terminal.mode;
    },
    get lingering() {
      return terminal.lingering;
    },
    closingScreen: () => isOver(life.state) && terminal.onAlternateScreen,
    input: (data) => terminal.read(data),
    resized: () => receive([{ type: "resize", width: driver.width, height: driver.height }]),
    drained: () => frames.schedule(),
    flush: () => {
      terminal.input.flushTypeahead();
      if (!app.stopping) frames.flush();
      const { outcome } = life.state;
      if (outcome?.kind !== "failed") return;
      // A test gets the error from the call that caused it, and need not watch `done` as well.
      if (driver.virtual) app.done.catch(() => {});
      throw outcome.error;
    },
    stray: (text) => printer.stray(text),
    pause: () => life.pause(),
    resume: () => life.resume(),
    stop: () => {
      app.stop();
      // The process may be exiting from inside the view, in which case this frame will never end.
      app.finish();
    },
  };
}
