import type { States, Token, TokenizerState } from "./rules.ts";

interface Tokenizer {
  getLineTokens(line: string, state: TokenizerState): { tokens: Token[]; state: TokenizerState };
  reportError: () => void;
}

declare const ace: {
  tokenizer(): new (states: States) => Tokenizer;
  grammars: Record<string, () => new (options?: { jsx: boolean }) => { getRules(): States }>;
};
export = ace;
