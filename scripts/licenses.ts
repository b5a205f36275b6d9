/** The notices of the packages whose code is bundled into `dist`, which their licences ask to travel with it. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The licence of each package that one of these files belongs to. */
export function licensesOf(files: string[]): string {
  const folders = new Set(files.flatMap((file) => /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(file) ?? []));
  return [...folders]
    .sort()
    .map((folder) => {
      const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
      const license = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
      if (!license) throw new Error(`${name} is bundled, but has no licence file. Make it a dependency instead.`);
      return `# ${name} ${version}\n\n${readFileSync(join(folder, license), "utf8").trim()}\n`;
    })
    .join("\n");
}
