/** What the user has chosen, and the questions of the first run. */
import { confirm, type PromptOptions, select, text } from "cellwire/prompts";

export interface Settings {
  name: string;
  /** Whether the prompt has vim's modes. */
  vim: boolean;
  /** Whether an edit waits for approval. */
  askFirst: boolean;
}

/** The settings in saved JSON; nothing if it is missing or damaged. */
export function readSettings(json = ""): Settings | undefined {
  try {
    const { name, vim, askFirst } = JSON.parse(json.trim());
    return typeof name === "string" ? { name, vim: vim === true, askFirst: askFirst !== false } : undefined;
  } catch {
    return undefined;
  }
}

export async function wizard(options: PromptOptions): Promise<Settings> {
  const name = await text("What should I call you?", { ...options, default: "friend" });
  const styles = [
    { label: "Standard", hint: "as in a shell" },
    { label: "Vim", hint: "Escape for normal mode" },
  ];
  const keys = await select("Which keys do you edit with?", styles, options);
  const askFirst = await confirm("Ask before each edit?", options);
  return { name, vim: keys.label === "Vim", askFirst };
}
