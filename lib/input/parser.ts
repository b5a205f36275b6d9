/**
 * Bytes from a terminal to events. It steps through one code point at a time, so where the reads are cut cannot matter.
 * It only finds where each sequence ends, which for input is not always where ECMA-48 says; decode.ts gives the meaning.
 */

import { INCOMPLETE, isControl, scanEscape, type Token } from "../text/escapes.ts";
import { PASTE_START } from "../text/sequences.ts";
import { decodeCharacter, decodeMouse, decodeSequence, decodeSingleShift, type Keyboard } from "./decode.ts";
import type { Event } from "./events.ts";
import { META, namedKey, SHIFT } from "./keys.ts";
import { isPlainText, isUnmarkedPaste, Paste } from "./paste.ts";

/** Where a parser sends what it finds. */
export interface InputSink {
  /** Something that the user did. */
  event(event: Event): void;
  /** A sequence that is no event: most often the answer to a query. */
  reply(token: Token): void;
  /** Input was dropped for being over a limit. */
  refused(message: string): void;
}

type State = "ground" | "escape" | "csi" | "ss3" | "linux" | "x10" | "opener" | "string" | "closer";

const ESC = 0x1b;
/** Milliseconds of silence after which a bare ESC is the Escape key. */
const ESCAPE_TIMEOUT = 50;
/** The same for the two bytes that are either an Alt chord or the start of a sequence. */
const CHORD_TIMEOUT = 400;
/** The same for a sequence that has surely begun, and is given up. */
const SEQUENCE_TIMEOUT = 2000;
/** The same for a paste to count as paused: its end may have been lost, so a lone key will end it. */
const PASTE_TIMEOUT = 5000;
/** A longer sequence is read to its end and dropped. */
const SEQUENCE_LIMIT = 4096;

/** How the string replies of terminals begin after ESC. Anything else there is Alt+], Alt+P or Alt+_ and more keys. */
const OPENER = /^(\]\d{1,4};|P(\d[$+]r|[>!]\|)|_G)$/;
const OPENER_SO_FAR = /^(\]\d{1,4}|P(\d[$+]?|[>!]))$/;

/** An incremental parser for keys, the mouse, pastes, focus changes and replies. */
export class InputParser implements Keyboard {
  /** While true, `CSI 1;n R` is a cursor position and not a modified F3. */
  expectsCursor = false;
  /** The parser sets these two from the terminal's replies. Set them sooner if they are known. */
  kittyKeyboard = false;
  linuxConsole = false;
  /** Set where a paste has no brackets. Only then does it matter where reads are cut: see `isUnmarkedPaste`. */
  unmarkedPastes = false;
  /** Whether the terminal has said which it is, as the Linux console does not. */
  private identified = false;
  private readonly sink: InputSink;
  private state: State = "ground";
  /** The unfinished sequence, after its ESC. */
  private body = "";
  /** Another ESC came first: Alt if the sequence is a key, as in rxvt, and else the Escape key. */
  private doubled = false;
  private paste: Paste | undefined;
  /** Whether the paste began with no bracket, and so ends at a silence or at a read that is not text. */
  private pasteIsUnmarked = false;
  /** What has come since the paste paused, while it may yet be a lone key; undefined if the paste has not paused. */
  private afterPause: string | undefined;
  private decoder: TextDecoder | undefined;
  /** Whether the decoder may be holding the first bytes of a character. */
  private midCharacter = false;
  private highSurrogate = "";

  constructor(sink: InputSink) {
    this.sink = sink;
  }

  /** Milliseconds of silence after which {@link expire} is due, or undefined when nothing is pending. */
  get timeout(): number | undefined {
    if (this.afterPause !== undefined) return this.afterPause ? ESCAPE_TIMEOUT : undefined;
    if (this.paste) return this.pasteIsUnmarked ? ESCAPE_TIMEOUT : PASTE_TIMEOUT;
    if (this.state === "ground") return undefined;
    if (this.state === "escape") return ESCAPE_TIMEOUT;
    return this.body.length === 1 ? CHORD_TIMEOUT : SEQUENCE_TIMEOUT;
  }

  /** Takes the next read. */
  feed(data: Uint8Array | string): void {
    if (this.unmarkedPastes) this.findUnmarkedPaste(typeof data === "string" ? data : new TextDecoder().decode(data));
    if (typeof data === "string") this.feedText(data);
    else this.feedBytes(data);
    if (this.paste && this.afterPause) this.settlePause(this.paste, this.afterPause, false);
  }

  /** Settles whatever is pending, after the silence that {@link timeout} names. A bracketed paste only pauses. */
  expire(): void {
    if (this.paste && this.pasteIsUnmarked) this.endPaste(this.paste);
    else if (this.paste && this.afterPause) this.settlePause(this.paste, this.afterPause, true);
    else if (this.paste) this.afterPause = "";
    if (this.state !== "ground") this.abandon();
  }

  /** Settles whatever is pending, even a paste, as no more of it is coming. */
  end(): void {
    this.expire();
    if (this.paste) this.endPaste(this.paste);
  }

  private findUnmarkedPaste(read: string): void {
    if (this.paste && this.pasteIsUnmarked && !isPlainText(read)) this.endPaste(this.paste);
    else if (!this.paste && this.state === "ground" && isUnmarkedPaste(read)) this.beginPaste(true);
  }

  private beginPaste(isUnmarked: boolean): void {
    this.paste = new Paste((message) => this.sink.refused(message));
    this.pasteIsUnmarked = isUnmarked;
  }

  private feedText(data: string): void {
    const text = this.highSurrogate + data;
    const last = text.charCodeAt(text.length - 1);
    this.highSurrogate = last >= 0xd800 && last <= 0xdbff ? text.slice(-1) : "";
    this.read(this.highSurrogate ? text.slice(0, -1) : text);
  }

  private feedBytes(data: Uint8Array): void {
    for (let at = 0; at < data.length; ) {
      // ASCII needs no decoding, and the three bytes of an X10 mouse report are numbers rather than UTF-8.
      if (this.state === "x10" || (data[at] < 0x80 && !this.midCharacter && !this.paste)) {
        this.step(data[at++]);
        continue;
      }
      const start = at;
      at = data.indexOf(ESC, start) + 1 || data.length;
      // The rest of a closing bracket is taken by itself, since an X10 report may follow it.
      if (this.paste?.closing) at = start + 1;
      this.midCharacter = data[at - 1] >= 0x80;
      this.decoder ??= new TextDecoder("utf-8", { ignoreBOM: true });
      this.read(this.decoder.decode(data.subarray(start, at), { stream: true }));
    }
  }

  /** Decides whether the input after a pause is more of the paste or a key, if that can be told yet. */
  private settlePause(paste: Paste, input: string, isSilent: boolean): void {
    // A character that the pause cut in two is no key.
    const rest = input.replace(/^\ufffd+(?=.)/s, "");
    const events = paste.isClosedBy(input) || input.length > SEQUENCE_LIMIT ? undefined : eventsIn(rest, isSilent);
    const keys = events?.filter(({ type }) => type === "key").length ?? Infinity;
    const isNewPaste = rest.startsWith(PASTE_START);
    if (!isNewPaste && !isSilent && (keys === 0 || (keys === 1 && mayBePasted(rest)))) return;
    this.afterPause = undefined;
    if (isNewPaste || keys === 1) {
      this.endPaste(paste);
      this.read(rest);
    } else if (keys === 0 && events?.length) {
      // The mouse and the focus are reported, and neither end the paste nor become part of it.
      this.afterPause = "";
      for (const event of events) this.sink.event(event);
    } else this.read(input);
  }

  private read(input: string): void {
    if (this.afterPause !== undefined) {
      this.afterPause += input;
      return;
    }
    let text = input;
    for (let at = 0; at < text.length; ) {
      if (this.paste) {
        const rest = this.paste.add(text.slice(at));
        if (rest === undefined) return;
        this.endPaste(this.paste);
        text = rest;
        at = 0;
      } else {
        const code = text.codePointAt(at) as number;
        at += code > 0xffff ? 2 : 1;
        this.step(code);
      }
    }
  }

  private endPaste({ text }: Paste): void {
    this.paste = this.afterPause = undefined;
    if (text !== undefined) this.sink.event({ type: "paste", text });
  }

  private step(code: number): void {
    if (this.state !== "ground") {
      if (this.extend(code, String.fromCodePoint(code))) return;
      this.abandon();
    }
    if (code === ESC) this.state = "escape";
    else this.emit(decodeCharacter(code, 0));
  }

  /** Adds a code point to the pending sequence. Returns false if it cannot be part of it. */
  private extend(code: number, character: string): boolean {
    switch (this.state) {
      case "escape":
        return this.afterEscape(code, character);
      case "csi":
        return this.inControlSequence(code, character);
      case "ss3": {
        if (this.body.length < 8 && /[\d;]/.test(character)) return this.append(character, "ss3");
        return this.finish(decodeSingleShift(this.body.slice(1), character, this.doubled ? META : 0));
      }
      case "linux":
        return code >= 0x41 && code <= 0x45 && this.finish(namedKey(`f${code - 0x40}`, this.doubled ? META : 0));
      case "x10": {
        if (this.body.length < 4) return code !== ESC && this.append(character, "x10");
        const event = decodeMouse(this.body.charCodeAt(2) - 32, this.body.charCodeAt(3) - 32, code - 32, false);
        return code !== ESC && (this.finish(event) || this.reset());
      }
      case "opener":
        if (OPENER.test(this.body + character)) return this.append(character, "string");
        return OPENER_SO_FAR.test(this.body + character) && this.append(character, "opener");
      case "string":
        if (code === 0x07 || code === 0x9c) return this.complete(character);
        return code === ESC ? this.append("", "closer") : !isControl(code) && this.append(character, "string");
      default:
        if (character === "\\") return this.complete("\x1b\\");
        // That ESC did not close the string, so it begins something else.
        this.reset();
        this.state = "escape";
        return this.afterEscape(code, character);
    }
  }

  private afterEscape(code: number, character: string): boolean {
    if (character === "[") return this.append(character, "csi");
    if (character === "O") return this.append(character, "ss3");
    this.releaseEscape();
    if (code === ESC) {
      this.doubled = true;
      return true;
    }
    if (character === "]" || character === "P" || character === "_") return this.append(character, "opener");
    return this.finish(this.linuxConsole && code === 9 ? namedKey("tab", SHIFT) : decodeCharacter(code, META));
  }

  private inControlSequence(code: number, character: string): boolean {
    if (this.body === "[" && character === "[") return this.append(character, "linux");
    if (this.body === "[" && character === "M") return this.append(character, "x10");
    if (character === "$" && /^\[\d{1,2}$/.test(this.body)) {
      // To rxvt this is a final byte, which means Shift.
      return this.dispatch({
        type: "csi",
        raw: `\x1b${this.body}$`,
        prefix: "",
        parameters: this.body.slice(1),
        final: "$",
      });
    }
    if (code >= 0x20 && code < 0x40) return this.append(character, "csi");
    return code >= 0x40 && code < 0x7f && this.complete(character);
  }

  private append(text: string, next: State): true {
    if (this.body.length < SEQUENCE_LIMIT) this.body += text;
    this.state = next;
    return true;
  }

  private complete(ending: string): true {
    const token = this.body.length < SEQUENCE_LIMIT ? scanEscape(`\x1b${this.body}${ending}`, 0) : INCOMPLETE;
    return token === INCOMPLETE || token.type === "escape" ? this.reset() : this.dispatch(token);
  }

  private dispatch(token: Token): true {
    const mayBeEvent = token.type === "csi" && !(this.expectsCursor && token.final === "R");
    if (mayBeEvent && this.finish(decodeSequence(token, this.doubled ? META : 0, this))) return true;
    this.reset();
    if (token.raw === PASTE_START) this.beginPaste(false);
    else {
      if (token.type === "csi") this.learn(token.prefix + token.final, token.parameters);
      this.sink.reply(token);
    }
    return true;
  }

  private learn(reply: string, parameters: string): void {
    if (reply === "?u") this.kittyKeyboard = true;
    if (reply === ">c") this.identified = true;
    // The Linux console calls itself a VT102. The others that do also answer the question before, of which they are.
    if (reply === "?c" && parameters === "6" && !this.identified) this.linuxConsole = true;
  }

  /** Ends the sequence with its event. Without one, it does nothing and returns false. */
  private finish(event: Event | undefined): boolean {
    if (!event) return false;
    if (event.type === "key") this.doubled = false;
    this.reset();
    this.sink.event(event);
    return true;
  }

  /** Ends a sequence that was cut short. What could have been typed becomes keys, and the rest is dropped. */
  private abandon(): void {
    const { state, body } = this;
    this.reset();
    if (state === "escape") this.sink.event(namedKey("escape", 0));
    else if (state === "opener" || state === "ss3" || body === "[") {
      for (let at = 0; at < body.length; at++) this.emit(decodeCharacter(body.charCodeAt(at), at === 0 ? META : 0));
    }
  }

  private reset(): true {
    this.state = "ground";
    this.body = "";
    this.releaseEscape();
    return true;
  }

  private releaseEscape(): void {
    if (!this.doubled) return;
    this.doubled = false;
    this.sink.event(namedKey("escape", 0));
  }

  private emit(event: Event | undefined): void {
    if (event) this.sink.event(event);
  }
}

/** The events in some input; undefined if it has a sequence that is no event, such as a paste's closing bracket. */
function eventsIn(input: string, isComplete: boolean): Event[] | undefined {
  let events: Event[] | undefined = [];
  const parser = new InputParser({
    event: (event) => events?.push(event),
    reply() {
      events = undefined;
    },
    refused() {},
  });
  parser.feed(input);
  if (isComplete) parser.expire();
  return input.includes(PASTE_START) ? undefined : events;
}

/** Whether a key could be the first character of more pasted text. Ctrl+C and the arrows could not. */
function mayBePasted(key: string): boolean {
  return !isControl(key.charCodeAt(0)) || "\t\r\n".includes(key[0]);
}
