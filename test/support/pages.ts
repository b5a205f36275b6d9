import { readdirSync, readFileSync } from "node:fs";

/** A fenced block or a code span. */
export const CODE = /^```.*?^```$|`[^`\n]*`/gms;

/** The README and every page of the manual. */
export const pages = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
].map((path) => ({
  path,
  text: readFileSync(path, "utf8").replaceAll("\r\n", "\n"),
}));
