/** The screens that the libraries are raced on. */
import { apps } from "./workloads/apps.ts";
import { basic } from "./workloads/basic.ts";

export * from "./workloads/data.ts";

export const workloads = { ...basic, ...apps };
export type ScreenName = keyof typeof workloads;
export const SCREEN_NAMES = Object.keys(workloads) as ScreenName[];
/** The data of one frame of a screen. */
export type StateOf<Name extends ScreenName> = ReturnType<(typeof workloads)[Name]["state"]>;

/** The screens by their kind. */
export const GROUPS = { basic: Object.keys(basic) as ScreenName[], apps: Object.keys(apps) as ScreenName[] };
