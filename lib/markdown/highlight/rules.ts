/** The form of Ace's grammars, and ways to write rules in it. */

/** A piece of a line. Its type is a dotted name, as in TextMate: `"string.regexp"`. */
export interface Token {
  type: string;
  value: string;
}

/** The name of a state, or a stack whose top is one. */
export type TokenizerState = string | string[];

/** Of the rules of a state, the one that matches earliest in the line wins, and then the first. */
export interface Rule {
  regex?: RegExp | string;
  token?: string | string[] | ((text: string) => string);
  /** The type of text that no rule matches. */
  defaultToken?: string;
  /** The state to go to. */
  next?: string | ((state: string, stack: string[]) => string);
  /** The state that `next` pushes, in Ace's own rules. */
  nextState?: string;
  /** Whether a match that reaches the end of the line keeps rules for `$` from matching. */
  consumeLineEnd?: boolean;
  /** Gives the type in place of `token`. It may change the stack, and `this.next`. */
  onMatch?: (this: Rule, text: string, state: string, stack: string[]) => string;
}

/** A grammar: its rules by state. It begins in `start`. */
export type States = Record<string, Rule[]>;

/** A string or comment that may span lines. */
export interface Region {
  open: RegExp;
  close: RegExp;
  /** What `close` must end with, given what `open` matched. It is for delimiters that the author chooses. */
  closer?: (opener: string) => string;
  /** What cannot close the region: escapes and interpolations. */
  skip?: RegExp;
  nests?: boolean;
  /** The default is `"string"`. */
  token?: string;
}

/** Adds the state for the inside of a region to a grammar, and returns the rule that enters it. */
export function region(states: States, { open, close, closer, skip, nests, token = "string" }: Region): Rule {
  const name = `region ${Object.keys(states).length}`;
  const enter: Rule = {
    regex: open,
    next: name,
    onMatch(text, state, stack) {
      stack.unshift(name, closer?.(text) ?? "", state);
      return token;
    },
  };
  const leave: Rule = {
    regex: close,
    onMatch(text, _, stack) {
      this.next = text.endsWith(stack[1]) ? stack.splice(0, 3)[2] : "";
      return token;
    },
  };
  states[name] = [
    ...(skip ? [{ regex: skip, token, consumeLineEnd: true }] : []),
    leave,
    ...(nests ? [enter] : []),
    { defaultToken: token },
  ];
  return enter;
}

/** A rule that stays in its state. */
export function rule(token: string, regex: RegExp): Rule {
  return { token, regex };
}

/** A rule for keywords, given with spaces between them. */
export function keywords(list: string): Rule {
  return rule("keyword", new RegExp(`(?<![\\w.$-])(?:${list.replaceAll(" ", "|")})\\b`));
}
