/** What an app gives `completions`, and what it gets back. */
import type { Response } from "cellwire/kit";

/** Something to offer: its label, or an object that says more. */
export type Completion =
  | string
  | {
      /** What is shown and matched. */
      label: string;
      /** Faint text at the end of its row. */
      hint?: string;
      /** What replaces the word and its trigger. If left out: the label, with any trigger before and a space after. */
      insert?: string;
      /** Adds no space and keeps the popup open once it is accepted, as for a folder. */
      partial?: boolean;
      /** Makes it faint, and keeps it from being accepted. */
      disabled?: boolean;
    };

/** What a function that gives completions is told, besides the word. */
export interface CompletionRequest {
  /** What stands before the word, such as `"@"`; `""` for a plain word. */
  readonly trigger: string;
  /** Aborted when a promise's result is no longer wanted. */
  readonly signal: AbortSignal;
}

/** The items to offer, or a function of the typed word. `undefined`, or a pending promise, means that they are loading. */
export type CompletionItems<Item> =
  | readonly Item[]
  | undefined
  | ((word: string, request: CompletionRequest) => readonly Item[] | undefined | Promise<readonly Item[]>);

/** Options of `completions`. */
export interface CompletionsOptions {
  /** Tells it from another that is drawn only at times. */
  id?: string | number;
  /** What opens it at the start of a word, such as `"@"`. If left out: the sign that a list's labels start with, if any. */
  trigger?: string | readonly string[];
  /** Completes only the first word of the text, as for a slash command. */
  atStart?: boolean;
  /** With `false` every item is shown, in its order: for a function that has done the matching. */
  filter?: boolean;
  /** Its name in the tree; `"Completions"` if left out. */
  label?: string;
}

/** What `completions` returns. `value` is the item under the cursor, which was accepted if `submitted` is true. */
export type CompletionsResponse<Item> = Response<Item | undefined> & {
  /** Whether the popup shows. */
  readonly open: boolean;
};
