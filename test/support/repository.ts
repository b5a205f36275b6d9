import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const root = mkdtempSync(join(tmpdir(), "cellwire-git-"));
process.on("exit", () => rmSync(root, { recursive: true, force: true }));

/** What keeps git from the config, language and repository of whoever runs the tests. */
export const ISOLATED = {
  GIT_CONFIG_GLOBAL: join(root, "none"),
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_CEILING_DIRECTORIES: root,
  GIT_DIR: undefined,
  GIT_WORK_TREE: undefined,
  LC_ALL: "C",
};

/** A new, empty folder. */
export const folder = (name = "repo") => mkdtempSync(join(root, name));

/** Runs git in a folder. */
export const git = (path, args, input = "") =>
  execFileSync("git", ["-C", path, ...args], { input, encoding: "utf8", env: { ...process.env, ...ISOLATED } }).trim();

/** A repository of commits `{ message, author?, files?, parents? }`, oldest first. Parents are counted from 1. */
export function repository(commits, path = folder()) {
  const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const stream = commits.map(({ message, author = "Tester", files = {}, parents = [] }, index) =>
    [
      `commit refs/heads/main\nmark :${index + 1}\n`,
      `committer ${author} <test@example.com> ${1_700_000_000 + index * 60} +0000\n${data(message)}`,
      ...parents.map((parent, at) => `${at ? "merge" : "from"} :${parent}\n`),
      ...Object.entries(files).map(([name, text]) => `M 644 inline ${name}\n${data(text)}`),
    ].join(""),
  );
  git(path, ["-c", "init.defaultBranch=main", "init", "--quiet"]);
  git(path, ["fast-import", "--quiet"], stream.join(""));
  return path;
}
