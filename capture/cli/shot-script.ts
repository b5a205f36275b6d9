/** What `cellwire shot` is asked to do, whether to an app or to any program. */
import type { Step } from "../actions.ts";
import type { Shown } from "../formats.ts";
import type { Launch } from "./arguments.ts";

/** Text to wait for. */
export interface Wait {
  wait: string;
  gone: boolean;
}

/** What `shot` is to do. A number among the steps is milliseconds to let pass. */
export interface Script {
  setup: Launch;
  steps: (Step | Wait | number)[];
  timeout: number;
  settles: boolean;
}

/** Prints a screen in the form that was asked for. */
export type Show = (screen: Shown, scrollback: string) => Promise<void>;

/** Whether a step is a wait. */
export function isWait(step: Script["steps"][number] | undefined): step is Wait {
  return typeof step === "object" && "wait" in step;
}
