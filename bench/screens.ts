import { measure } from "./measure.ts";
import { stageScreen } from "./stage.ts";
import { SCREEN_NAMES } from "./workloads.ts";

/** One frame of each of the race's screens, through `MockDriver`: all but the write to the terminal. */
export async function screens(): Promise<void> {
  await measure(Object.fromEntries(SCREEN_NAMES.map((name) => [name, stageScreen(name).next])));
}
