/** Splits one line into tokens, given the state that the line above it left. */
import { GRAMMARS, lazyTokenizer, type Tokenizer } from "./ace.ts";
import type { Language } from "./languages.ts";
import type { Token, TokenizerState } from "./rules.ts";

/** All that a line's tokens depend on besides its text. It is never changed. */
export interface LexerState {
  grammar: TokenizerState;
  /** The words that end the heredocs which have been opened, in order. */
  heredocs: readonly string[];
  /** In a terminal's transcript, whether the line is output unless it has a prompt. Undefined above the first prompt. */
  output: boolean | undefined;
}

/** Whether a line reads the same after either state. */
export function sameState(one: LexerState, other: LexerState): boolean {
  return (
    sameNames(one.grammar, other.grammar) && sameNames(one.heredocs, other.heredocs) && one.output === other.output
  );
}

function sameNames(one: string | readonly string[], other: string | readonly string[]): boolean {
  if (typeof one === "string" || typeof other === "string") return one === other;
  return one.length === other.length && one.every((name, index) => name === other[index]);
}

/** A line's tokens, and the state that it leaves. Text past the last token is plain. */
export interface Lexed {
  tokens: Token[];
  state: LexerState;
}

/** A longer line is minified code or data, and is left plain. Some rules take quadratic time, which this keeps small. */
const LONGEST_LINE = 1000;
/** The middle of a long stretch of prose or base64, which opens and closes nothing. */
const FILLER = /([\w +/=,.;:\u0080-\uffff-]{8})[\w +/=,.;:\u0080-\uffff-]{8,}([\w +/=,.;:\u0080-\uffff-]{8})/g;
/** A line longer than this is not even searched for the string or comment that it opens or closes. */
const LONGEST_READ = 100_000;
/** The stack is copied for each line, so brackets that never close must not grow it without end. */
const DEEPEST = 400;
const PROMPT = /^(?:\(\S+\) )?(?:[\w.-]+@[^$#%]*|[~/]\S* ?|\[[^\]]*\]|\w+-[\d.]+)?[$#%❯](?: |$)/;

/** The tokenizer of one language. It holds nothing of any text, so all share it. */
export class Lexer {
  /** The state above the first line. */
  readonly start: LexerState;
  private readonly tokenizer: Tokenizer;
  private readonly session: boolean;

  constructor({ names, grammar = names.split(" ")[0], correct, jsx, session = false }: Language) {
    const states = new GRAMMARS[grammar](jsx ? { jsx } : undefined).getRules();
    // Comments are one colour, so the states for tags in `/**` are of no use.
    for (const [name, rules] of Object.entries(states)) {
      if (/\bdoc-/.test(name)) delete states[name];
      else
        states[name] = rules.filter(
          ({ next, nextState = next }) => typeof nextState !== "string" || !/\bdoc-/.test(nextState),
        );
    }
    correct?.(states);
    this.tokenizer = lazyTokenizer(states);
    // On code that confuses a grammar, Ace starts afresh, and by default also throws from a timer.
    this.tokenizer.reportError = () => {};
    this.start = { grammar: states.first ? "first" : "start", heredocs: [], output: undefined };
    this.session = session;
  }

  /** Reads a line that has no line end. */
  read(line: string, state: LexerState): Lexed {
    const [heredoc] = state.heredocs;
    if (heredoc !== undefined) {
      const text = line.trim();
      // In PHP the statement goes on after the word.
      const ends = text.startsWith(heredoc) && /^(?:$|[;,)])/.test(text.slice(heredoc.length));
      return {
        tokens: [{ type: "string", value: line }],
        state: ends ? { ...state, heredocs: state.heredocs.slice(1) } : state,
      };
    }
    if (line.length <= LONGEST_LINE) return this.session ? this.readSession(line, state) : this.readCode(line, state);
    const outline = line.length > LONGEST_READ ? line : line.replace(FILLER, "$1$2");
    return { tokens: [], state: outline.length > LONGEST_LINE ? state : this.read(outline, state).state };
  }

  private readCode(line: string, state: LexerState): Lexed {
    let read: { tokens: Token[]; state: TokenizerState };
    try {
      read = this.tokenizer.getLineTokens(line, state.grammar);
    } catch {
      // Some grammars pop an empty stack on code that is not valid. Colours are not worth an app's end.
      return { tokens: [], state: this.start };
    }
    const { tokens } = read;
    const grammar = read.state.length > DEEPEST ? this.start.grammar : read.state;
    let { heredocs } = state;
    for (const { type, value } of tokens)
      if (type === "heredoc") heredocs = [...heredocs, value.replace(/^<+[-~]?\s*|["'\\]/g, "")];
    const same = grammar === state.grammar && heredocs === state.heredocs;
    return { tokens, state: same ? state : { ...state, grammar, heredocs } };
  }

  /** Lines above the first prompt are taken for commands. */
  private readSession(line: string, before: LexerState): Lexed {
    const prompt = PROMPT.exec(line)?.[0];
    if (!prompt && before.output) return { tokens: [], state: before };
    const { tokens, state } = this.readCode(line.slice(prompt?.length), prompt ? this.start : before);
    const goesOn = line.endsWith("\\") || state.grammar !== "start";
    if (!prompt && before.output === undefined) return { tokens, state: this.start };
    return { tokens: [{ type: "prompt", value: prompt ?? "" }, ...tokens], state: { ...state, output: !goesOn } };
  }
}
