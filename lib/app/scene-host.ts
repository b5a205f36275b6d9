import type { Host } from "../core/scene.ts";
import type { JobRunner } from "../core/state/tasks.ts";
import type { App } from "../core/ui/app.ts";
import { type ColorDepth, checkDepth } from "../style/depth.ts";
import { Cascade, type Stylesheet } from "../style/stylesheet.ts";
import { packTheme, resolveTheme, type Theme, type ThemeName } from "../style/theme.ts";
import type { TestDriver } from "./internals.ts";
import type { AppOptions } from "./options.ts";
import { sleep } from "./sleep.ts";

type Owner = App & { readonly stopping: boolean; interrupt(): void; fail(error: unknown): void };

/** The size and look that a scene draws with, and its way to reach its app. Each `set…` says whether it changed anything. */
export class SceneHost implements Host {
  readonly app: Owner;
  readonly bidi: boolean;
  readonly runJob: JobRunner | undefined;
  width = 0;
  height = 0;
  motion: boolean;
  theme: Theme;
  palette: readonly number[];
  cascade: Cascade | undefined;
  colorDepth: ColorDepth;
  private stylesheet: Stylesheet | undefined;
  private readonly driver: TestDriver;

  constructor(app: Owner, driver: TestDriver, options: AppOptions & { accessible: boolean; motion: boolean }) {
    this.app = app;
    this.driver = driver;
    this.motion = options.motion;
    this.theme = resolveTheme(options.theme ?? "terminal");
    this.palette = packTheme(this.theme);
    this.stylesheet = options.stylesheet;
    this.cascade = options.stylesheet && new Cascade(options.stylesheet);
    this.colorDepth = checkDepth(options.colorDepth ?? driver.capabilities.colorDepth);
    // Files and screen readers take text in the order of its source.
    this.bidi = options.bidi !== false && driver.capabilities.terminal && !options.accessible;
    this.runJob = driver.runJob?.bind(driver);
  }

  setTheme(choice: Theme | ThemeName): boolean {
    const theme = resolveTheme(choice);
    if (theme === this.theme) return false;
    this.palette = packTheme(theme);
    this.theme = theme;
    return true;
  }

  setStylesheet(stylesheet: Stylesheet): boolean {
    if (stylesheet === this.stylesheet) return false;
    this.cascade = new Cascade(stylesheet);
    this.stylesheet = stylesheet;
    return true;
  }

  setColorDepth(depth: ColorDepth): boolean {
    if (checkDepth(depth) === this.colorDepth) return false;
    this.colorDepth = depth;
    return true;
  }

  readonly interrupt = (): void => this.app.interrupt();
  readonly background = (): void => queueMicrotask(() => this.app.stopping || this.driver.background?.());
  readonly sleep: Host["sleep"] = (ms, signal) => sleep(this.driver, ms, signal);
  readonly fail = (error: unknown): void => this.app.fail(error);
}
