/**
 * Every escape sequence that the library writes, by name. Only the image protocols have a file of their own, in
 * `lib/image`, so that an app without images does not load them. SGR's numbers are in `lib/style/sgr.ts`.
 */

export const ESC = "\x1b";
export const CSI = "\x1b[";
const BEL = "\x07";
const ST = "\x1b\\";

/** A control sequence: `csi(CURSOR_RIGHT, 3)` moves three columns. */
export const csi = (final: string, ...parameters: number[]): string => CSI + parameters.join(";") + final;

// The final characters of sequences that take numbers, for `csi` and `Output.csi`. Rows and columns count from 1.

export const CURSOR_UP = "A";
export const CURSOR_DOWN = "B";
export const CURSOR_RIGHT = "C";
export const CURSOR_LEFT = "D";
export const CURSOR_TO_COLUMN = "G";
export const CURSOR_TO = "H";
export const ERASE_CELLS = "X";
/** Rows are scrolled with these two, as the Linux console has no sequence for scrolling. */
export const INSERT_LINES = "L";
export const DELETE_LINES = "M";
/** The first and last row that scroll. Without numbers, all of them. */
export const TOP_AND_BOTTOM = "r";
/** The first and last column that scroll, while {@link MARGINS} is on. Otherwise it saves the cursor. */
export const LEFT_AND_RIGHT = "s";
export const STYLE = "m";

// Erasing, and the cursor.

export const ERASE_LINE_END = "\x1b[K";
export const ERASE_BELOW = "\x1b[J";
export const ERASE_SCREEN = "\x1b[2J";
export const ERASE_SCROLLBACK = "\x1b[3J";
export const CLEAR_SCREEN = `\x1b[H${ERASE_SCREEN}`;
export const SAVE_CURSOR = "\x1b7";
export const RESTORE_CURSOR = "\x1b8";

/** The shapes that do not blink. */
export const CURSOR_SHAPE_CODES = { block: 2, underline: 4, bar: 6 };
/** With 0 a terminal goes back to its user's own shape. */
export const cursorShape = (code: number): string => `\x1b[${code} q`;

// Styles.

/** `ESC[38` and `ESC[48`, then `;2;` and `;5;`, as little-endian words, for writing colours four bytes at a time. */
export const FOREGROUND_WORD = 0x38335b1b;
export const BACKGROUND_WORD = 0x38345b1b;
export const RGB_WORD = 0x3b323b;
export const PALETTE_WORD = 0x3b353b;

export const underlineShape = (shape: number): string => (shape === 1 ? "\x1b[4m" : `\x1b[4:${shape}m`);
/** With colons, a terminal that does not know 58 skips the numbers after it, rather than taking them for styles. */
export const underlineRgb = (red: number, green: number, blue: number): string => `\x1b[58:2::${red}:${green}:${blue}m`;
export const underlinePalette = (index: number): string => `\x1b[58:5:${index}m`;
/** Opens a link to a safe URL, or closes the open one for `""`. */
export const hyperlink = (url: string): string => `\x1b]8;;${url}${ST}`;

// Modes.

/** A change to a terminal, and the sequence that undoes it. */
export interface TerminalMode {
  readonly on: string;
  readonly off: string;
}

const privateMode = (code: number): TerminalMode => ({ on: `\x1b[?${code}h`, off: `\x1b[?${code}l` });

export const AUTOWRAP = privateMode(7);
export const HIDDEN_CURSOR: TerminalMode = { on: "\x1b[?25l", off: "\x1b[?25h" };
/** Allows {@link LEFT_AND_RIGHT}. xterm.js and tmux ignore both, and scroll whole rows. */
export const MARGINS = privateMode(69);
export const MOUSE_BUTTONS = privateMode(1000);
export const MOUSE_DRAGS = privateMode(1002);
export const MOUSE_MOTION = privateMode(1003);
export const FOCUS_REPORTS = privateMode(1004);
export const SGR_MOUSE = privateMode(1006);
export const ALTERNATE_SCREEN = privateMode(1049);
export const BRACKETED_PASTE = privateMode(2004);
/** Has the terminal show a frame only once all of it has come. */
export const SYNCHRONIZED_OUTPUT = privateMode(2026);
/** Has the terminal say when it changes between light and dark. */
export const COLOR_SCHEME_REPORTS = privateMode(2031);
/**
 * GNU screen, mosh and an old Linux console ignore the alternate screen, and none says so. This gives them a blank screen
 * to draw on, and a blank one afterwards with the prompt in its last row. Other terminals show no difference, except that
 * tmux 3.3 would move rows of a frame that has widened into its history.
 */
export const BLANK_SCREEN: TerminalMode = { on: ERASE_SCREEN, off: `${ERASE_SCREEN}\x1b[9999H` };
/** Unambiguous keys, with their shifted and US-layout forms. Each screen has its own stack of these flags. */
export const KITTY_KEYBOARD: TerminalMode = { on: "\x1b[>5u", off: "\x1b[<u" };
/** xterm's way to report chords such as Shift+Enter. A simple terminal would take it for an underline. */
export const MODIFY_OTHER_KEYS: TerminalMode = { on: "\x1b[>4;2m", off: "\x1b[>4m" };
/** Keeps a terminal from reordering right-to-left text a second time. VTE keeps it for each row. Most ignore it. */
export const NO_REORDERING: TerminalMode = { on: "\x1b[8l", off: "\x1b[8h" };
/** Keeps the window's title on the terminal's stack. */
export const SAVED_TITLE: TerminalMode = { on: "\x1b[22;2t", off: "\x1b[23;2t" };

// The window and the desktop. Each takes safe text.

export const windowTitle = (title: string): string => `\x1b]2;${title}${BEL}`;
/** ConEmu and Windows Terminal read a leading number as one of their commands, so a space goes before it. */
export const notification = (message: string): string => `\x1b]9;${message.replace(/^\d/, " $&")}${BEL}`;
export const setClipboard = (base64: string): string => `\x1b]52;c;${base64}${BEL}`;
/** GNU screen hands the content of this string to the terminal outside. */
export const throughGnuScreen = (content: string): string => `\x1bP${content}${ST}`;

// Questions.

/** Every terminal answers this, and in order, so its answer marks the end of all that came before. */
export const ASK_FEATURES = "\x1b[c";
export const ASK_IDENTITY = "\x1b[>c";
export const ASK_CURSOR = "\x1b[6n";
export const ASK_CELL_SIZE = "\x1b[16t";
export const ASK_BACKGROUND = `\x1b]11;?${ST}`;
export const ASK_KITTY_KEYBOARD = "\x1b[?u";
/** Apple's Terminal would print this, and tmux would make it a title. */
export const ASK_KITTY_GRAPHICS = `\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA${ST}`;
/** Apple's Terminal would print its last character. */
export const ASK_MARGINS = "\x1b[?69$p";

// What a terminal sends, for injected input and for the programs in a terminal pane. `modifiers` is `""` or `";n"`.

export const PASTE_START = "\x1b[200~";
export const PASTE_END = "\x1b[201~";
export const FOCUS_IN = "\x1b[I";
export const FOCUS_OUT = "\x1b[O";
export const SHIFT_TAB = "\x1b[Z";

export const withMeta = (key: string): string => ESC + key;
export const letterKey = (letter: string, modifiers: string): string => `\x1b[${modifiers && 1}${modifiers}${letter}`;
/** F1 to F4, and the arrows in application mode. */
export const singleShiftKey = (letter: string): string => `\x1bO${letter}`;
export const tildeKey = (code: number, modifiers: string): string => `\x1b[${code}${modifiers}~`;
/** The kitty protocol's form. `baseCode` is the key in the same place on a US keyboard. */
export const kittyKey = (code: number, modifiers: string, baseCode?: number): string =>
  `\x1b[${code}${baseCode === undefined ? "" : `::${baseCode}`}${modifiers}u`;
/** The form of {@link MODIFY_OTHER_KEYS}. */
export const otherKey = (code: number, modifiers: string): string => `\x1b[27${modifiers};${code}~`;

export const sgrMouse = (code: number, column: number, row: number, released: boolean): string =>
  `\x1b[<${code};${column};${row}${released ? "m" : "M"}`;
export const urxvtMouse = (code: number, column: number, row: number): string => `\x1b[${code + 32};${column};${row}M`;
export const x10Mouse = (code: number, column: number, row: number): string =>
  `\x1b[M${String.fromCharCode(code + 32, column + 32, row + 32)}`;

export const unknownModeReply = (mode: number): string => `\x1b[?${mode};0$y`;
/** `subject` is the number of the question, and `channels` are four hex digits each. */
export const colorReply = (subject: string, channels: string[]): string =>
  `\x1b]${subject};rgb:${channels.join("/")}${ST}`;
