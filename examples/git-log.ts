/** Browses a repository's history: `npx tsx examples/git-log.ts [REPO]`. */
import { run } from "cellwire";
import { createGitLog, OPTIONS } from "./git-log/view.ts";

run(createGitLog(process.argv[2] ?? "."), OPTIONS);
