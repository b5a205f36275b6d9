import { GROUPS, SCREEN_NAMES, type ScreenName } from "../workloads.ts";

/** One row of the tables. */
export interface Entrant {
  title: string;
  /** Its file in `adapters`. */
  adapter: string;
  screens: readonly ScreenName[];
  /** Whether it is another library. The rest are cellwire in some form. */
  peer?: boolean;
  /** Whether it falls back to 256 colours, which makes its bytes no match for the others'. */
  palette?: boolean;
  /** Whether its terminal says that it has left and right margins. */
  margins?: boolean;
}

const peer = (title: string, adapter: string, screens: readonly ScreenName[]): Entrant => ({
  title,
  adapter,
  screens,
  peer: true,
});

/** The entrants, by the names that the command takes. */
export const ENTRANTS: Record<string, Entrant> = {
  cellwire: { title: "cellwire", adapter: "cellwire", screens: SCREEN_NAMES },
  cached: { title: "cellwire with ui.cached", adapter: "cached", screens: ["spinner", "transcript"] },
  margins: { title: "cellwire with margins", adapter: "cellwire", screens: ["sidebar"], margins: true },
  opentui: peer("OpenTUI", "opentui", SCREEN_NAMES),
  rezi: peer("Rezi", "rezi", GROUPS.basic),
  pitui: peer(
    "pi-tui",
    "pitui",
    SCREEN_NAMES.filter((screen) => screen !== "dashboard"),
  ),
  terminalkit: peer("terminal-kit", "terminalkit", ["logtail", "plasma"]),
  blessed: { ...peer("blessed", "blessed", GROUPS.basic), palette: true },
  ink: peer("Ink", "ink", GROUPS.basic),
};

/** A script with no library, whose start-up is taken off the others'. */
export const FLOOR: Entrant = { title: "an empty script", adapter: "floor", screens: ["counter"] };
