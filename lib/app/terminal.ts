import type { Mode } from "../core/ui/app.ts";
import { toChoice } from "../core/values.ts";
import type { Event } from "../input/events.ts";
import type { Capabilities } from "../screen/capabilities.ts";
import { FullScreen } from "../screen/fullscreen.ts";
import { InlineScreen } from "../screen/inline.ts";
import { PlainScreen } from "../screen/plain.ts";
import { PreviewLine } from "../screen/preview-line.ts";
import { Printed, type PrintedRun } from "../screen/printed.ts";
import type { Screen } from "../screen/screen.ts";
import { SpokenScreen } from "../screen/spoken.ts";
import type { ColorDepth } from "../style/depth.ts";
import type { Token } from "../text/escapes.ts";
import { CLEAR_SCREEN, COLOR_SCHEME_REPORTS, ERASE_SCROLLBACK, NO_REORDERING, SAVED_TITLE } from "../text/sequences.ts";
import type { Driver } from "./driver.ts";
import { Modes } from "./modes.ts";
import type { AppOptions } from "./options.ts";
import { canQuery, Queries, reportedScheme } from "./queries.ts";
import { clipboardSequence, notificationSequence, titleSequence } from "./string-sequences.ts";
import { type InputListener, TerminalInput } from "./terminal-input.ts";

/** What a terminal tells its app. */
export interface TerminalListener extends Pick<InputListener, "events" | "refused"> {
  /** Something more is known about the terminal. */
  capabilitiesChanged(): void;
  /** Whether a frame is being made. */
  drawing(): boolean;
  /** Whether anything keeps the bytes that are written, as a recording does. */
  copiesOutput(): boolean;
  /** Bytes were written. */
  wrote(bytes: Uint8Array): void;
}

const MODES: Mode[] = ["fullscreen", "inline"];
const utf8 = new TextEncoder();

/** An app's link to its driver: the modes, the screen's bytes going out, and events coming in. */
export class Terminal {
  /** The app's mode. No other part keeps a copy. */
  mode: Mode;
  /** Lines for the terminal's history, which every screen shares. */
  readonly printed: Printed;
  readonly capabilities: Capabilities;
  readonly input: TerminalInput;
  /** The screen of an accessible app, in both modes. */
  readonly spoken: SpokenScreen | undefined;
  /** Whether the modes are set, and so frames may be written. */
  active = false;
  private readonly driver: Driver;
  private readonly listener: TerminalListener;
  /** Each is made when its mode is first used. In a pipe, `other` serves both modes. */
  private inlineScreen: InlineScreen | undefined = undefined;
  private other: Screen | undefined = undefined;
  private readonly mouse: boolean | undefined;
  private readonly queries: Queries;
  private readonly modes = new Modes();
  private title: string | undefined = undefined;

  constructor(driver: Driver, options: AppOptions, listener: TerminalListener) {
    this.mode = toChoice(options.mode ?? "fullscreen", MODES, "run");
    this.driver = driver;
    this.listener = listener;
    this.mouse = options.mouse;
    this.capabilities = { ...driver.capabilities };
    this.printed = new Printed(this.capabilities.terminal, this.capabilities.terminal || driver.dumb);
    this.other = this.spoken = options.accessible ? new SpokenScreen(this.printed) : undefined;
    this.queries = new Queries(this.capabilities, driver.guesses);
    this.input = new TerminalInput(driver, {
      active: () => this.active,
      admit: (event) => this.admit(event),
      events: listener.events,
      reply: (token) => this.learn(token),
      refused: listener.refused,
    });
  }

  /** The screen of the present mode. */
  get screen(): Screen {
    const { inline, printed } = this;
    if (inline) return inline;
    this.other ??= this.capabilities.terminal ? new FullScreen(printed) : new PlainScreen(printed);
    return this.other;
  }

  /** After {@link leave}, the milliseconds for which the driver should keep reading. */
  get lingering(): number {
    return this.queries.lingering(this.driver.now());
  }

  /** Whether frames go to the alternate screen, where printed lines must wait for the exit. */
  get onAlternateScreen(): boolean {
    return this.mode === "fullscreen" && this.drawsFrames;
  }

  /** The window's row that the frame starts on, as far as that is known. */
  get top(): number {
    return this.inline?.top ?? 0;
  }

  /** The most rows that a frame may have in a window of that height; `undefined` if the frame fills the window. */
  heightLimit(height: number): number | undefined {
    if (this.mode === "fullscreen") return undefined;
    // A pipe has no bottom, so an inline frame there is as tall as it likes.
    return this.capabilities.terminal ? height : Infinity;
  }

  /** Sets the modes. */
  enter(): void {
    // What was half read when the app left is not continued by what comes now.
    this.input.parser.end();
    this.active = true;
    if (!this.capabilities.terminal) return;
    this.writeText(this.openScreen() + (this.canQuery ? this.queries.open(this.driver.now()) : ""));
  }

  /** Undoes the modes. `last` is false when the app means to come back. */
  leave(last: boolean): void {
    const { active } = this;
    const modesAreSet = active && this.capabilities.terminal;
    this.input.pause();
    this.active = false;
    if (!active && !last) return;
    const endMark = modesAreSet && this.canQuery ? this.queries.close(this.driver.now()) : "";
    this.screen.keepPresented();
    this.write(this.screen.leave(modesAreSet ? this.modes.off + endMark : "", last));
    this.printed.inCellOrder = false;
  }

  /** Leaves one mode's screen for the other's. Returns whether the mode has changed. */
  setMode(mode: Mode): boolean {
    if (toChoice(mode, MODES, "setMode") === this.mode) return false;
    const switches = this.active && this.drawsFrames;
    this.screen.keepPresented();
    if (switches) this.write(this.screen.leave(this.modes.off, false));
    this.mode = mode;
    if (switches) this.writeText(this.openScreen());
    return true;
  }

  /** Has the next frame start from a blank window, after the lines that are waiting to be printed. */
  clear(scrollback: boolean): void {
    if (!this.drawsFrames) return;
    if (this.inline || scrollback) this.printed.sequence(CLEAR_SCREEN + (scrollback ? ERASE_SCROLLBACK : ""));
    if (this.active) this.screen.invalidate();
  }

  /** The window changed size, and perhaps its cells did. */
  resized(): void {
    if (!this.active) return;
    this.screen.invalidate();
    if (this.canQuery) this.writeText(this.queries.remeasure());
  }

  /** The bytes that show the painted frame. From the first with right-to-left text, the terminal may not reorder. */
  present(): Uint8Array {
    const { screen, modes } = this;
    if (screen.surface.moved.size > 0 && !modes.has(NO_REORDERING)) {
      // VTE gives the mode only to the rows that are erased after it is set.
      screen.send(modes.add(NO_REORDERING) + (this.inline ? "" : CLEAR_SCREEN));
      screen.invalidate();
      this.printed.inCellOrder = this.inline !== undefined;
    }
    // A copy of the output may be played where there are no margins, as in xterm.js or asciinema.
    screen.margins = this.capabilities.margins === true && !this.listener.copiesOutput();
    return screen.present();
  }

  /** Sends bytes, if there are any. */
  write(bytes: Uint8Array, deferrable = false): void {
    if (bytes.length === 0) return;
    this.driver.write(bytes, deferrable);
    this.listener.wrote(bytes);
  }

  /** Writes the printed lines now, without a frame to carry them. */
  writePrinted(): void {
    this.write(this.screen.presentPrinted());
  }

  /** Has an inline app's next frame show a line of output that has not ended. */
  preview(line: readonly PrintedRun[], depth: ColorDepth): void {
    const { inline, driver } = this;
    if (!inline) return;
    const shows = driver.width > 2 && line.some(({ text }) => text.trim() !== "");
    inline.preview = shows ? new PreviewLine(line, driver.width, depth) : undefined;
  }

  /** Takes a read from the driver. */
  read(data: Uint8Array | string): void {
    const { parser } = this.input;
    parser.expectsCursor = this.inlineScreen?.locating ?? false;
    parser.kittyKeyboard ||= this.capabilities.kittyKeyboard;
    this.input.feed(data);
  }

  /** Puts text on the clipboard. */
  copy(text: string): void {
    this.send(clipboardSequence(text, this.inGnuScreen));
  }

  /** Sets the window's title. */
  setTitle(title: string): void {
    if (title === this.title) return;
    this.title = title;
    const save = this.modes.add(SAVED_TITLE);
    if (this.active) this.send(save + this.titleSequence);
  }

  /** Asks for a desktop notification. */
  notify(message: string): void {
    this.send(notificationSequence(message, this.inGnuScreen));
  }

  private get drawsFrames(): boolean {
    return this.capabilities.terminal && !this.spoken;
  }

  private get inline(): InlineScreen | undefined {
    if (this.mode !== "inline" || !this.drawsFrames) return undefined;
    this.inlineScreen ??= new InlineScreen(this.driver, this.printed);
    return this.inlineScreen;
  }

  /** The sequences that begin the present mode's screen. */
  private openScreen(): string {
    const { driver, inline, modes } = this;
    const { interactive: reads = true, virtual = false } = driver;
    const mouse = this.takesMouse;
    if (this.spoken) modes.chooseSpoken(reads);
    else modes.choose({ fullscreen: !inline, reads, mouse, virtual });
    if (inline) inline.reflow = this.queries.reflow;
    this.printed.inCellOrder = inline !== undefined && modes.has(NO_REORDERING);
    return modes.on + this.titleSequence + (inline?.enter(this.canQuery, mouse) ?? "");
  }

  private get takesMouse(): boolean {
    // Inline, a click can be placed only by asking the terminal where the live area is.
    if (this.inline) return Boolean(this.mouse && (this.driver.virtual || this.canQuery));
    // While it reports the mouse, GNU screen holds Escape back until the next key.
    return this.mouse ?? !this.inGnuScreen;
  }

  private get canQuery(): boolean {
    return canQuery(this.driver) && !this.spoken;
  }

  private get inGnuScreen(): boolean {
    return this.queries.isGnuScreen ?? this.driver.inGnuScreen ?? false;
  }

  private get titleSequence(): string {
    return this.title === undefined ? "" : titleSequence(this.title, this.inGnuScreen);
  }

  /** At once; or with the frame that is being made, or the first after a pause. */
  private send(sequence: string): void {
    if (!this.capabilities.terminal) return;
    if (this.active && !this.listener.drawing()) this.writeText(sequence);
    else this.screen.send(sequence);
  }

  private writeText(text: string): void {
    this.write(utf8.encode(text));
  }

  /** Inline, places the mouse within the live area. Returns false for a mouse event that has no place there. */
  private admit(event: Event): boolean {
    // Most terminals do not report a change of theme, but the user has had to leave the window to make it.
    if (event.type === "focus" && event.focused) this.writeText(this.queries.recheckBackground());
    if (event.type !== "mouse" || !this.inline) return true;
    if (this.inline.top === undefined) return false;
    const y = event.y - this.inline.top;
    event.y = Math.max(y, 0);
    return y >= 0 || event.action === "drag" || event.action === "release";
  }

  private learn(token: Token): void {
    const { queries, capabilities, inlineScreen: inline, modes } = this;
    const before = JSON.stringify(capabilities);
    const { cellSize } = capabilities;
    let redraw = false;
    if (inline && token.type === "csi" && token.final === "R") {
      const [row, column] = token.parameters.split(";").map(Number);
      redraw = inline.located(column - 1, row - 1);
    } else if (queries.receive(token)) {
      const keys = queries.keyboardMode;
      const added = (keys ? modes.add(keys) : "") + (queries.tellsBackground ? modes.add(COLOR_SCHEME_REPORTS) : "");
      if (this.active) this.writeText((this.takesMouse ? "" : modes.dropMouse()) + added + queries.followUp());
      if (inline) inline.reflow = queries.reflow;
      // A frame moves the cursor to the place that suits this terminal.
      redraw = inline !== undefined;
      this.printed.reordering = queries.reordering;
      if (queries.reordering && modes.has(NO_REORDERING)) {
        this.screen.invalidate();
        redraw = true;
      }
    }
    // The report may be of the system's preference, which the terminal's colours need not follow.
    if (this.active && reportedScheme(token)) this.writeText(queries.recheckBackground());
    // An image drawn for the old size may have overrun its cells.
    if (cellSize && JSON.stringify(cellSize) !== JSON.stringify(capabilities.cellSize)) this.screen.invalidate();
    if (redraw || JSON.stringify(capabilities) !== before) this.listener.capabilitiesChanged();
  }
}
