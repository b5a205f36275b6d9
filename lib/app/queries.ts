/** The questions that an app asks its terminal, and what the answers mean. Nothing ever waits for one to draw. */

import { type Capabilities, hasStyledUnderlines } from "../screen/capabilities.ts";
import type { Reordering } from "../screen/cell-order.ts";
import type { Reflow } from "../screen/reflow.ts";
import { luma } from "../style/color.ts";
import type { Token } from "../text/escapes.ts";
import {
  ASK_BACKGROUND,
  ASK_CELL_SIZE,
  ASK_FEATURES,
  ASK_IDENTITY,
  ASK_KITTY_GRAPHICS,
  ASK_KITTY_KEYBOARD,
  ASK_MARGINS,
  KITTY_KEYBOARD,
  MODIFY_OTHER_KEYS,
  type TerminalMode,
} from "../text/sequences.ts";
import type { Driver } from "./driver.ts";

const FIRST_QUESTIONS = ASK_KITTY_KEYBOARD + ASK_BACKGROUND + ASK_CELL_SIZE + ASK_IDENTITY;

/** How long to wait for the end mark from a terminal that has answered before, and from one that has yet to. */
const KNOWN_PATIENCE_MS = 2000;
const FIRST_PATIENCE_MS = 500;
/** Time to read the answers that came while the program was too busy to. */
const LEAST_PATIENCE_MS = 20;

/** Secondary device attributes: GNU screen and tmux send the code of their initial. */
const MULTIPLEXER = /^8[34];/;
const GNU_SCREEN = /^83;/;
const XTERM_JS = "0;276;0";
const APPLE_TERMINAL = "1;95;0";
/** mosh has the same secondary attributes as Ghostty, but lists no feature among its primary ones. */
const MOSH = { identity: "1;10;0", features: "62" };
const KITTY = /^1;4\d{3};/;
const WEZTERM = "1;277;0";
const ITERM2 = /^(0;95|\d+;2500);/;
/** Zellij 0.31 to 0.44, which claims sixel whether or not the terminal outside it has any. */
const OLD_ZELLIJ = /^0;(3[1-9]|4[0-4])\d\d;1$/;
/** xterm sends its patch number, and PuTTY that of an old xterm. */
const XTERM_OR_PUTTY = /^\d+;(136|[2-9]\d\d);0$/;

/** Whether a real terminal is there to be asked. A capture holds only what its stated capabilities give. */
export function canQuery({ interactive = true, drains = true, virtual }: Driver): boolean {
  return interactive && drains && !virtual;
}

/** A conversation with one terminal. It updates the capabilities that it is given. */
export class Queries {
  /** Whether the first round of questions has been answered. */
  answered = false;
  /** Whether the terminal has said what its background is. */
  tellsBackground = false;
  private identity = "";
  private features = "";
  private awaited = 0;
  private firstAsked: number | undefined = undefined;
  private patience = 0;
  private waitingSince: number | undefined = undefined;
  private readonly capabilities: Capabilities;
  private readonly guessed: boolean;
  private imagesStated: boolean;

  /** Capabilities that were `guessed` from the environment give way to answers that contradict them. */
  constructor(capabilities: Capabilities, guessed = false) {
    this.capabilities = capabilities;
    this.guessed = guessed;
    this.imagesStated = capabilities.images !== "none";
  }

  /** What the terminal does when it narrows. Those too simple to say which they are do not rewrap either. */
  get reflow(): Reflow {
    if (this.identity === XTERM_JS) return "shifts";
    if (KITTY.test(this.identity)) return "slips";
    if (this.identity === "") return this.answered ? "none" : "unknown";
    if (this.identity === MOSH.identity && this.features === MOSH.features) return "none";
    return XTERM_OR_PUTTY.test(this.identity) && this.identity !== WEZTERM ? "none" : "follows";
  }

  /** What the terminal reorders of right-to-left text, however it is told not to. */
  get reordering(): Reordering | undefined {
    return this.identity === APPLE_TERMINAL ? "lines" : KITTY.test(this.identity) ? "words" : undefined;
  }

  /** Whether the terminal is GNU screen; undefined until it has said what it is. */
  get isGnuScreen(): boolean | undefined {
    return this.identity === "" ? undefined : GNU_SCREEN.test(this.identity);
  }

  /** The best way to have chords reported. Only a terminal that has said which it is gets modifyOtherKeys. */
  get keyboardMode(): TerminalMode | undefined {
    if (this.capabilities.kittyKeyboard) return KITTY_KEYBOARD;
    return this.answered && this.identity !== "" && this.identity !== APPLE_TERMINAL ? MODIFY_OTHER_KEYS : undefined;
  }

  /** The questions to send on taking the terminal. */
  open(now: number): string {
    if (this.answered) this.awaited = 0;
    if (this.firstAsked !== undefined) return this.recheckBackground();
    this.firstAsked = now;
    return this.ask(FIRST_QUESTIONS);
  }

  /** The question to send when the terminal's colours may have changed, if it has answered that before. */
  recheckBackground(): string {
    return this.tellsBackground && this.answered ? this.ask(ASK_BACKGROUND) : "";
  }

  /** The question to send after a resize, which may have been a change of font. Only images depend on its answer. */
  remeasure(): string {
    return this.capabilities.cellSize && this.capabilities.images !== "none" ? ASK_CELL_SIZE : "";
  }

  /** The end mark to send on leaving, unless the terminal has shown that it does not answer. */
  close(now: number): string {
    const left = this.answered ? KNOWN_PATIENCE_MS : (this.firstAsked ?? -Infinity) + FIRST_PATIENCE_MS - now;
    this.patience = Math.max(left, LEAST_PATIENCE_MS);
    this.waitingSince = undefined;
    return left > 0 ? this.ask("") : "";
  }

  /**
   * After {@link close}, for how many more milliseconds an answer may come. The wait begins with the first call, as a
   * stalled terminal may get the question long after it was written.
   */
  lingering(now: number): number {
    this.waitingSince ??= now;
    if (this.awaited > 0) return Math.max(this.waitingSince + this.patience - now, 0);
    // GNU screen answers the end mark itself, but asks the terminal outside for the background, which comes later.
    const backgroundIsDue = this.isGnuScreen && !this.tellsBackground;
    return backgroundIsDue ? Math.max((this.firstAsked ?? -Infinity) + FIRST_PATIENCE_MS - now, 0) : 0;
  }

  /** Takes a reply. Returns true if it ends the first round of questions. */
  receive(token: Token): boolean {
    const { capabilities } = this;
    const background = token.type === "osc" ? backgroundOf(token.data) : reportedScheme(token);
    if (background) capabilities.background = background;
    if (background && token.type === "osc") this.tellsBackground = true;
    if (token.type === "apc" && token.data === "Gi=31;OK") capabilities.images = "kitty";
    if (token.type !== "csi") return false;
    const kind = token.prefix + token.final;
    const numbers = token.parameters.split(";").map(Number);
    if (kind === "?u") capabilities.kittyKeyboard = true;
    // 1 and 2 are a mode that is on and off. The other answers are for one that is unknown or cannot be changed.
    if (kind === "?$y" && numbers[0] === 69 && (numbers[1] === 1 || numbers[1] === 2)) capabilities.margins = true;
    if (kind === ">c") this.identity = token.parameters;
    if (kind === ">c" && hasStyledUnderlines(this.identity)) capabilities.styledUnderlines = true;
    if (kind === "t" && numbers[0] === 6 && [numbers[1], numbers[2]].every((pixels) => pixels > 0 && pixels <= 512)) {
      capabilities.cellSize = { width: numbers[2], height: numbers[1] };
    }
    if (kind !== "?c") return false;
    this.awaited = Math.max(this.awaited - 1, 0);
    if (this.answered) return false;
    this.answered = true;
    this.features = token.parameters;
    // A slow terminal has now shown that it answers, so an end mark already sent is worth the longer wait.
    this.patience += KNOWN_PATIENCE_MS;
    if (this.guessed && !this.confirmsImages) {
      capabilities.images = "none";
      this.imagesStated = false;
    }
    // Sixel is measured in pixels, so without a cell's size it would overrun its box. Debian's xterm does not tell it.
    if (this.mayShowImages && capabilities.cellSize && numbers.includes(4, 1)) capabilities.images = "sixel";
    return true;
  }

  /** The questions that had to wait for the first answers, as some terminals would show them. */
  followUp(): string {
    const { identity } = this;
    if (identity === APPLE_TERMINAL) return "";
    const { kittyKeyboard, cellSize } = this.capabilities;
    // WezTerm says that it has margins, but is reported to move cells outside them.
    const margins = identity === "" || identity === WEZTERM ? "" : ASK_MARGINS;
    // Every terminal with kitty graphics also has the kitty keyboard or tells its cell size.
    return margins + (this.mayShowImages && (kittyKeyboard || cellSize) ? this.ask(ASK_KITTY_GRAPHICS) : "");
  }

  /** Whether the answers could be from the terminal that the environment named, and not from mosh or another within it. */
  private get confirmsImages(): boolean {
    const { identity, capabilities } = this;
    if (capabilities.images === "iterm2") return identity === WEZTERM || ITERM2.test(identity);
    return capabilities.kittyKeyboard && !this.isMultiplexer;
  }

  private get isMultiplexer(): boolean {
    return MULTIPLEXER.test(this.identity) || OLD_ZELLIJ.test(this.identity);
  }

  /** A multiplexer answers for itself, and not for the terminal that would show the image. */
  private get mayShowImages(): boolean {
    return !this.imagesStated && !this.isMultiplexer;
  }

  private ask(questions: string): string {
    this.awaited++;
    return questions + ASK_FEATURES;
  }
}

/** What a report of a change between light and dark says; `undefined` for any other reply. */
export function reportedScheme(token: Token): Capabilities["background"] {
  if (token.type !== "csi" || token.prefix + token.final !== "?n") return undefined;
  return token.parameters === "997;1" ? "dark" : token.parameters === "997;2" ? "light" : undefined;
}

/** Reads `11;rgb:R/G/B`, where each channel has one to four hex digits. */
function backgroundOf(reply: string): Capabilities["background"] {
  const channels = /^11;rgba?:([\da-f]{1,4})\/([\da-f]{1,4})\/([\da-f]{1,4})/i.exec(reply)?.slice(1);
  if (!channels) return undefined;
  const [red, green, blue] = channels.map((digits) => Number.parseInt(digits, 16) / (16 ** digits.length - 1));
  return luma(red, green, blue) > 0.5 ? "light" : "dark";
}
