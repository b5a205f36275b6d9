/** The project that the scripted model works on. It lives in memory. Its test really runs, and fails until the fix is made. */

export const SOURCE = "demo/retry.js";
export const TEST = "demo/retry.test.js";

const BROKEN = `async function retry(work, wait, attempts = 4) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work();
    } catch (error) {
      if (attempt === attempts) throw error;
      await wait(100);
    }
  }
}
`;

export const FIXED = BROKEN.replace(
  "      await wait(100);",
  "      // Twice as long each time.\n      await wait(100 * 2 ** (attempt - 1));",
);

export const PATCH = `--- a/${SOURCE}
+++ b/${SOURCE}
@@ -5,4 +5,5 @@
     } catch (error) {
       if (attempt === attempts) throw error;
-      await wait(100);
+      // Twice as long each time.
+      await wait(100 * 2 ** (attempt - 1));
     }
`;

const CHECKS = String.raw`const waits = [];
const down = () => Promise.reject(new Error("down"));
const error = await retry(down, (ms) => waits.push(ms)).catch((error) => error);

for (const [name, found, wanted] of [
  ["returns the result", await retry(() => 42), 42],
  ["gives up in the end", error.message, "down"],
  ["backs off", waits.join(), "100,200,400"],
]) {
  process.stdout.write("· " + name);
  await new Promise((resolve) => setTimeout(resolve, 250));
  if (found === wanted) console.log("\r\x1b[32m✓\x1b[m " + name);
  else console.log("\r\x1b[31m✗ " + name + ": " + found + "\x1b[m");
  if (found !== wanted) process.exitCode = 1;
}
`;

/** The files by their paths, as they are at the start. */
export function createProject(): Map<string, string> {
  return new Map([
    [SOURCE, BROKEN],
    [TEST, CHECKS],
  ]);
}
