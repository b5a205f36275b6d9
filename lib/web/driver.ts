import type { Terminal } from "@xterm/xterm";
import type { Driver, DriverHost } from "../app/driver.ts";
import type { Theme } from "../app/driver-kit.ts";
import {
  createWidths,
  DEFAULT_CAPABILITIES,
  FONT_SIZE,
  FONTS,
  HIDDEN_CURSOR,
  MAX_HEIGHT,
  MAX_WIDTH,
  MOUSE_MOTION,
} from "../app/driver-kit.ts";
import { dimensionsOf, paintToCanvas } from "./canvas.ts";
import { connectInput, type InputHost } from "./input.ts";
import { colorsFor, STYLE } from "./look.ts";
import type { MountOptions } from "./options.ts";
import { loadPeers } from "./peers.ts";

/** Frames are skipped while this many bytes wait for xterm.js. */
const BACKLOG = 1 << 16;
/** A font that takes longer than this is swapped in when it comes. */
const FONT_PATIENCE_MS = 3000;
/** Ends mouse reports, so that the text of a last frame can be selected, and hides the cursor. */
const FREEZE = MOUSE_MOTION.off + HIDDEN_CURSOR.on;

/** A terminal in an element of a page. Until xterm.js and the font have loaded, its size is a guess and bytes wait. */
export class WebDriver implements Driver {
  width = 80;
  height = 24;
  readonly capabilities;
  readonly inPage = true;
  private terminal: Terminal | undefined = undefined;
  private host!: DriverHost;
  private early: Uint8Array[] = [];
  private backlog = 0;
  /** Whether the app has ended. The terminal then shows its last frame, until it is `removed`. */
  stopped = false;
  removed = false;
  private theme: Theme | undefined = undefined;
  private readonly cleanups: (() => void)[] = [];
  /** The one element that is added to the page. */
  readonly box: HTMLElement;
  private readonly options: MountOptions & Required<Pick<MountOptions, "ground">>;
  private readonly font: { fontFamily: string; fontSize: number };

  constructor(element: Element | ShadowRoot, options: MountOptions & Required<Pick<MountOptions, "ground">>) {
    this.options = options;
    this.font = { fontFamily: options.fontFamily ?? FONTS, fontSize: options.fontSize ?? FONT_SIZE };
    this.capabilities = { ...DEFAULT_CAPABILITIES, background: options.ground };
    this.box = document.createElement("div");
    this.box.className = "cellwire";
    this.box.appendChild(document.createElement("style")).textContent = STYLE;
    element.append(this.box);
    this.measure({ width: this.font.fontSize * 0.6, height: this.font.fontSize * 1.2 });
  }

  get backedUp(): boolean {
    return this.backlog > BACKLOG;
  }

  now(): number {
    return performance.now();
  }

  setTimer(callback: () => void, ms: number): () => void {
    // A longer delay would overflow, and fire at once.
    const timer = setTimeout(callback, Math.min(ms, 0x7fffffff));
    return () => clearTimeout(timer);
  }

  start(host: DriverHost): void {
    this.host = host;
  }

  write(bytes: Uint8Array): void {
    if (!this.host.closingScreen?.()) this.enqueue(bytes.slice());
  }

  stop(): void {
    this.stopped = true;
    this.enqueue(new TextEncoder().encode(FREEZE));
  }

  /** Takes the terminal out of the page, and frees it. */
  remove(): void {
    this.removed = true;
    this.terminal = undefined;
    for (const cleanup of this.cleanups.splice(0).reverse()) cleanup();
    this.box.remove();
  }

  /** Gives the app bytes, as if they were typed. */
  input(bytes: string): void {
    this.host.input(bytes);
  }

  /** Follows the app's theme. */
  setTheme(theme: Theme): void {
    if (theme === this.theme) return;
    this.theme = theme;
    const colors = this.colors();
    this.box.style.setProperty("--background", colors.background as string);
    Object.assign(this.box.style, { background: colors.background, color: colors.foreground });
    if (this.terminal) this.terminal.options.theme = colors;
  }

  /** Loads xterm.js and the font, and shows the app. Resolves to the terminal, unless it is removed first. */
  async open(input: Omit<InputHost, "send">): Promise<Terminal | undefined> {
    const { box, options, cleanups } = this;
    const [{ Terminal, WebglAddon }] = await Promise.all([loadPeers(), this.loadFont()]);
    if (this.removed) return undefined;
    const terminal = new Terminal({
      ...this.font,
      cursorStyle: "bar",
      cursorWidth: 2,
      cursorInactiveStyle: "none",
      drawBoldTextInBrightColors: false,
      rescaleOverlappingGlyphs: true,
      ...options.xterm,
      theme: this.colors(),
      allowProposedApi: true,
      cols: this.width,
      rows: this.height,
    });
    let free = (): void => {};
    cleanups.push(() => {
      terminal.dispose();
      free();
    });
    terminal.unicode.register(createWidths());
    terminal.unicode.activeVersion = "cellwire";
    terminal.open(box);
    free = paintToCanvas(terminal, WebglAddon);
    connectInput(terminal, { ...input, send: (bytes) => this.input(bytes) });
    if (!this.stopped && (options.autoFocus ?? document.activeElement === document.body)) terminal.focus();
    this.terminal = terminal;
    for (const bytes of this.early.splice(0)) this.pass(terminal, bytes);

    // What was drawn for the guessed size is read at that size.
    await this.caughtUp(terminal);
    if (this.removed) return undefined;
    this.follow(terminal);
    if (!this.stopped) this.host.flush();
    await this.caughtUp(terminal);
    return this.terminal;
  }

  private colors() {
    return { ...colorsFor(this.options.ground, this.theme), ...this.options.xterm?.theme };
  }

  private loadFont(): Promise<unknown> {
    const { fontFamily, fontSize } = this.font;
    const faces = ["", "bold", "italic"].map((style) => document.fonts.load(`${style} ${fontSize}px ${fontFamily}`));
    const patience = new Promise<void>((resolve) => {
      this.cleanups.push(this.setTimer(resolve, FONT_PATIENCE_MS), resolve);
    });
    return Promise.race([Promise.allSettled(faces), patience]);
  }

  private enqueue(bytes: Uint8Array): void {
    if (this.removed) return;
    this.backlog += bytes.length;
    if (this.terminal) this.pass(this.terminal, bytes);
    else this.early.push(bytes);
  }

  private pass(terminal: Terminal, bytes: Uint8Array): void {
    terminal.write(bytes, () => {
      const was = this.backedUp;
      this.backlog -= bytes.length;
      if (was && !this.backedUp) this.host.drained();
    });
  }

  /** Resolves once xterm.js has read all that was written, or has been removed. */
  private caughtUp(terminal: Terminal): Promise<void> {
    return new Promise((resolve) => {
      if (this.removed) return resolve();
      this.cleanups.push(resolve);
      terminal.write("", resolve);
    });
  }

  /** Fits now, and whenever the element, the pixel ratio or the font changes. */
  private follow(terminal: Terminal): void {
    // A page that drops the element of an ended app has no more use for its terminal.
    const refit = (): void => (this.stopped && !this.box.isConnected ? this.remove() : this.fit(terminal));
    // Resizing within an observer's own callback is reported as a page error.
    let frame = 0;
    const observer = new ResizeObserver(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(refit);
    });
    observer.observe(this.box);
    observer.observe(terminal.element as Element);
    const remeasure = (): void => {
      // xterm.js measures and paints its glyphs again only when the name changes.
      const name = terminal.options.fontFamily as string;
      terminal.options.fontFamily = name.endsWith(" ") ? name.trimEnd() : `${name} `;
    };
    document.fonts.addEventListener("loadingdone", remeasure);
    this.cleanups.push(() => {
      observer.disconnect();
      cancelAnimationFrame(frame);
      document.fonts.removeEventListener("loadingdone", remeasure);
    });
    refit();
  }

  private fit(terminal: Terminal): void {
    if (!this.stopped) this.measure(dimensionsOf(terminal).css.cell);
    const resized = this.width !== terminal.cols || this.height !== terminal.rows;
    if (resized) terminal.resize(this.width, this.height);
    // xterm.js rounds the canvas to whole CSS pixels, which at a ratio such as 1.5 would stretch it.
    const { canvas } = dimensionsOf(terminal).device;
    for (const side of ["width", "height"] as const)
      this.box.style.setProperty(`--${side}`, `${canvas[side] / devicePixelRatio}px`);
    if (resized) this.host.resized();
  }

  /** Counts the cells that fit. An element that is not shown keeps the size that it had. */
  private measure(cell: { width: number; height: number }): void {
    const { box } = this;
    box.style.containIntrinsicSize = `${Math.ceil(80 * cell.width)}px ${Math.ceil(24 * cell.height)}px`;
    if (!(box.clientWidth && box.clientHeight && cell.width && cell.height)) return;
    const count = (pixels: number, size: number, most: number): number =>
      Math.min(most, Math.floor(pixels / size + 1e-6));
    this.width = Math.max(2, count(box.clientWidth, cell.width, MAX_WIDTH));
    this.height = Math.max(1, count(box.clientHeight, cell.height, MAX_HEIGHT));
  }
}
