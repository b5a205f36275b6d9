import { readdirSync, readFileSync } from "node:fs";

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
