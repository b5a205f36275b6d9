/** How each real terminal is started, and how its text is read back. All are white on black, with a green cursor. */
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import type { Display } from "./display.ts";

export interface TerminalKind {
  name: string;
  /** Whether the shell's text comes back after a fullscreen app. */
  alternateScreen: boolean;
  /** Whether its cursor can be found again after it narrows with a caret showing. kitty 0.26 moves it too far down. */
  followsCaret: boolean;
  /** Whether it has left and right margins. */
  margins: boolean;
  /** Opens a window titled "terminal", with no padding, that runs a shell script. */
  open(display: Display, script: string, columns: number, rows: number): void | Promise<void>;
  /** The visible rows. */
  read(display: Display): Promise<string>;
  /** Ends what would outlive the window. */
  close?(display: Display): Promise<unknown>;
}

const socketOf = ({ folder }: Display) => join(folder, "socket");
const printoutOf = ({ folder }: Display) => join(folder, "printout");

function openXterm(display: Display, command: string[], columns: number, rows: number): void {
  const printout = printoutOf(display);
  const resources = [
    "*VT100.translations: #override <Key>Pause: print()",
    `*printerCommand: cat > '${printout}.new' && mv '${printout}.new' '${printout}'`,
    "*printerAutoClose: true",
    "*printerExtent: true",
    "*printAttributes: 0",
    "*metaSendsEscape: true",
    "*allowTitleOps: false",
  ].flatMap((resource) => ["-xrm", resource]);
  const look = ["-fa", "DejaVu Sans Mono", "-fs", "11", "-fg", "white", "-bg", "black", "-cr", "#00ff00"];
  const frame = ["-T", "terminal", "-b", "0", "-bw", "0", "-geometry", `${columns}x${rows}+0+0`];
  display.start(["xterm", ...resources, ...look, ...frame, "-e", ...command], { TERM: "xterm-256color" });
}

export const xterm: TerminalKind = {
  name: "xterm",
  margins: true,
  alternateScreen: true,
  followsCaret: true,
  open: (display, script, columns, rows) => openXterm(display, ["sh", script], columns, rows),
  async read(display) {
    rmSync(printoutOf(display), { force: true });
    await display.run("xdotool", "key", "Pause");
    const printout = await display.until(() => readFileSync(printoutOf(display), "utf8"));
    // U+FFFF stands in the second cell of a wide character.
    return printout.replaceAll("\uffff", "");
  },
};

export const kitty: TerminalKind = {
  name: "kitty",
  margins: false,
  alternateScreen: true,
  followsCaret: false,
  open(display, script, columns, rows) {
    const settings = {
      allow_remote_control: "socket-only",
      remember_window_size: "no",
      initial_window_width: `${columns}c`,
      initial_window_height: `${rows}c`,
      placement_strategy: "top-left",
      font_family: "DejaVu Sans Mono",
      foreground: "#ffffff",
      cursor: "#00ff00",
      cursor_blink_interval: 0,
      update_check_interval: 0,
    };
    const options = Object.entries(settings).flatMap((setting) => ["-o", setting.join("=")]);
    const window = ["--config", "NONE", "--title", "terminal", "--listen-on", `unix:${socketOf(display)}`];
    display.start(["kitty", ...window, ...options, "sh", script], { LIBGL_ALWAYS_SOFTWARE: "1" });
  },
  async read(display) {
    // This is `kitty @ get-text`, which as a program takes longer to start than a scene takes to play.
    const request = { cmd: "get-text", version: [0, 26, 0], payload: { extent: "screen", wrap_markers: true } };
    const socket = connect(socketOf(display)).setEncoding("utf8");
    socket.write(`\x1bP@kitty-cmd${JSON.stringify(request)}\x1b\\`);
    let reply = "";
    for await (const chunk of socket) {
      reply += chunk;
      if (reply.endsWith("\x1b\\")) break;
    }
    const held = JSON.parse(reply.slice(reply.indexOf("{"), -2)).data.replace(/\r\n?/g, "\n");
    // It draws each right-to-left word the other way round from how it holds it.
    return held.replace(/[\p{sc=Hebrew}\p{sc=Arabic}]+/gu, (word) => [...word].reverse().join(""));
  },
};

export const vte: TerminalKind = {
  name: "VTE",
  margins: false,
  alternateScreen: true,
  followsCaret: true,
  open(display, script, columns, rows) {
    const window = [resolve("test/terminals/vte.py"), String(columns), String(rows), socketOf(display)];
    // Debian's bindings for GTK belong to Debian's own Python. The variables keep GTK off the session's bus.
    display.start(["/usr/bin/python3", ...window, "sh", script], { NO_AT_BRIDGE: "1", GSETTINGS_BACKEND: "memory" });
  },
  read: (display) => text(connect(socketOf(display))),
};

/** A program that stands between the app and an xterm. It inherits the variables of a terminal that can do more. */
function withinXterm(display: Display, command: string[], columns: number, rows: number): void {
  openXterm(display, ["env", "TERM=xterm-256color", "COLORTERM=truecolor", ...command], columns, rows);
}

export const tmux: TerminalKind = {
  ...xterm,
  name: "tmux",
  margins: false,
  async open(display, script, columns, rows) {
    await display.need("tmux");
    const session = ["new-session", "sh", script, ";", "set", "status", "off"];
    withinXterm(display, ["tmux", "-f", "/dev/null", "-S", socketOf(display), ...session], columns, rows);
  },
  close: async (display) =>
    existsSync(socketOf(display)) && display.run("tmux", "-S", socketOf(display), "kill-server"),
};

export const gnuScreen: TerminalKind = {
  ...xterm,
  name: "GNU screen",
  margins: false,
  alternateScreen: false,
  async open(display, script, columns, rows) {
    await display.need("screen");
    const settings = join(display.folder, "screenrc");
    // Without this, the session would outlive its window.
    writeFileSync(settings, "autodetach off\n");
    withinXterm(display, [`SCREENDIR=${display.folder}`, "screen", "-c", settings, "sh", script], columns, rows);
  },
};

export const mosh: TerminalKind = {
  ...xterm,
  name: "mosh",
  margins: false,
  alternateScreen: false,
  async open(display, script, columns, rows) {
    await display.need("mosh-server", "mosh-client");
    const server = ["mosh-server", "new", "-i", "127.0.0.1", "-c", "256", "--", "sh", script];
    const greeting = await display.run("sh", "-c", 'COLORTERM=truecolor "$@" 2>&1 </dev/null', "sh", ...server);
    const [, port, key] = /MOSH CONNECT (\d+) (\S+)/.exec(greeting);
    writeFileSync(join(display.folder, "pid"), /pid = (\d+)/.exec(greeting)[1]);
    const client = [`MOSH_KEY=${key}`, "MOSH_PREDICTION_DISPLAY=never", "mosh-client", "127.0.0.1", port];
    withinXterm(display, client, columns, rows);
  },
  async close({ folder }) {
    // Asked politely, the server would wait for its client to agree.
    if (existsSync(join(folder, "pid"))) process.kill(Number(readFileSync(join(folder, "pid"), "utf8")), "SIGKILL");
  },
};
