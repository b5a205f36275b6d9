/** Runs git. No shell is involved, and the folder is only ever the value of `-C`. */
import { spawn } from "node:child_process";

/** Yields git's output as it comes, and throws its complaint if it fails. Leaving the loop or aborting ends it. */
export async function* git(folder: string, args: string[], signal: AbortSignal): AsyncGenerator<string> {
  const child = spawn("git", ["--no-pager", "-C", folder, ...args], {
    signal,
    stdio: ["ignore", "pipe", "pipe"],
    // Into a pipe git would flush after every commit.
    env: { ...process.env, GIT_FLUSH: "0" },
  });
  let complaint = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    complaint = (complaint + text).slice(-2000);
  });
  const failure = new Promise<Error | undefined>((resolve) => {
    child.on("error", (error: NodeJS.ErrnoException) =>
      resolve(error.code === "ENOENT" ? new Error("Git is not installed, or is not on the PATH.") : error),
    );
    child.on("close", (status, killer) => {
      const message = complaint.replace(/^fatal: /gm, "").trim() || `Git ended with ${killer ?? status}.`;
      resolve(status === 0 ? undefined : new Error(message));
    });
  });
  try {
    yield* child.stdout.setEncoding("utf8");
    const error = await failure;
    if (error) throw error;
  } finally {
    child.kill();
  }
}
