/** The word that is being completed, and what replaces it. */
import { type FieldResponse, fullChoice, textOf } from "cellwire/kit";
import type { Completion, CompletionItems } from "./types.ts";

/** The word before the caret. `start` is where its trigger is. */
export interface Word {
  start: number;
  trigger: string;
  text: string;
}

const LONGEST_WORD = 256;
const SIGNS = ["/", "@", "#", ":", "$", "!"];
/** This many items decide which signs a list's labels start with. */
const SAMPLED = 200;

/** The signs that a list's labels start with, if all of them start with one. */
export function signsOf(source: CompletionItems<Completion>): string[] {
  if (typeof source !== "object") return [];
  const signs = new Set(source.slice(0, SAMPLED).map((item) => fullChoice(item).label[0]));
  return [...signs].every((sign) => SIGNS.includes(sign)) ? [...signs] : [];
}

/** What is being typed: all since a trigger that follows a space or a bracket, or with no triggers a run of letters. */
export function wordAtCaret({ value, caretIndex }: FieldResponse, triggers: readonly string[]): Word | undefined {
  const before = value.slice(Math.max(0, caretIndex - LONGEST_WORD), caretIndex);
  const unbroken = before.split(/\s/).pop() as string;
  if (unbroken.length === LONGEST_WORD) return undefined;
  for (let at = 0; at < unbroken.length; at++) {
    if (at > 0 && !/[([{"'`]/.test(unbroken[at - 1])) continue;
    const trigger = triggers.find((one) => one && unbroken.startsWith(one, at));
    if (trigger)
      return { start: caretIndex - unbroken.length + at, trigger, text: unbroken.slice(at + trigger.length) };
  }
  if (triggers.length > 0 && !triggers.includes("")) return undefined;
  const text = unbroken.split(/[^\p{L}\p{N}\p{M}_]/u).pop() as string;
  return text ? { start: caretIndex - text.length, trigger: "", text } : undefined;
}

export function withoutTrigger(label: string, { trigger }: Word): string {
  return label.startsWith(trigger) ? label.slice(trigger.length) : label;
}

/** What replaces the word when an item is accepted. */
export function insertion(item: Completion, { trigger }: Word): string {
  const { label, insert, partial }: Exclude<Completion, string> = fullChoice(item);
  if (insert !== undefined) return textOf(insert);
  return (label.startsWith(trigger) ? "" : trigger) + label + (trigger && !partial ? " " : "");
}
