/** The variables of a stated terminal. A program under test must find these, and not those of whatever runs the test. */
import { ColorDepth } from "../lib/style/depth.ts";

/** What libraries read to choose their colours, and whether to be interactive. */
const SURROUNDINGS = [
  ...["NO_COLOR", "FORCE_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "NODE_DISABLE_COLORS", "FORCE_HYPERLINK"],
  ...["COLORTERM", "TERM_PROGRAM", "ACCESSIBLE"],
  ...["CI", "CONTINUOUS_INTEGRATION", "GITHUB_ACTIONS", "GITLAB_CI", "TF_BUILD", "TEAMCITY_VERSION"],
];

/** The changes to an environment that state a terminal. A variable that is `undefined` is to be removed. */
export function terminalVariables(depth: ColorDepth): Record<string, string | undefined> {
  return {
    ...Object.fromEntries(SURROUNDINGS.map((name) => [name, undefined])),
    TERM: depth >= ColorDepth.EightBit ? "xterm-256color" : "xterm",
    ...(depth === ColorDepth.TrueColor && { COLORTERM: "truecolor" }),
  };
}
