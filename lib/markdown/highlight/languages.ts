/** The languages that are highlighted, and the names that they go by. */
import * as corrections from "./corrections.ts";
import type { States } from "./rules.ts";

/** How one language is read. */
export interface Language {
  /** Its name, then its aliases, extensions and whole file names, in lower case with spaces between. */
  names: string;
  /** The key of its grammar in `ace.ts`. The default is its name. */
  grammar?: string;
  correct?: (states: States) => void;
  jsx?: boolean;
  /** Whether a word with a capital is just a word, and not a type. */
  wordy?: boolean;
  /** Whether it is a terminal's transcript: commands after prompts, and their output. */
  session?: boolean;
}

const LANGUAGES: Language[] = [
  { names: "c h cpp c++ cc cxx hpp hh hxx h++ ino cu cuh", correct: corrections.c },
  {
    names: "console shell-session shellsession sh-session terminal",
    grammar: "shell",
    correct: corrections.shell,
    wordy: true,
    session: true,
  },
  { names: "csharp c# cs csx dotnet", correct: corrections.csharp },
  { names: "css", correct: corrections.css, wordy: true },
  { names: "diff patch", grammar: "text", correct: corrections.diff },
  { names: "dockerfile docker containerfile", correct: corrections.dockerfile, wordy: true },
  { names: "glsl vert frag geom tesc tese comp", correct: corrections.c },
  { names: "go golang", correct: corrections.go },
  { names: "graphql gql graphqls", correct: corrections.graphql },
  { names: "hcl terraform tf tfvars", correct: corrections.hcl },
  { names: "html htm xhtml", correct: corrections.html },
  { names: "ini cfg editorconfig gitconfig npmrc", wordy: true },
  { names: "java", correct: corrections.java },
  { names: "javascript js jsx mjs cjs node", correct: corrections.javascript, jsx: true },
  { names: "json jsonc json5 jsonl ndjson geojson webmanifest ipynb", correct: corrections.json },
  { names: "kotlin kt kts", correct: corrections.kotlin },
  { names: "less", correct: corrections.css, wordy: true },
  { names: "lua" },
  { names: "markdown md mdx", grammar: "text", correct: corrections.markdown },
  { names: "php phtml", correct: corrections.php },
  { names: "powershell pwsh ps1 psm1 psd1", correct: corrections.powershell, wordy: true },
  { names: "python py python3 py3 pyi pyw", correct: corrections.python },
  { names: "ruby rb rake gemspec gemfile rakefile", correct: corrections.ruby },
  { names: "rust rs", correct: corrections.rust },
  { names: "scss", correct: corrections.css, wordy: true },
  {
    names: "shell sh bash zsh ksh shellscript bashrc zshrc bash_profile profile env",
    correct: corrections.shell,
    wordy: true,
  },
  { names: "sql psql pgsql postgres postgresql mysql sqlite", correct: corrections.sql, wordy: true },
  { names: "swift", correct: corrections.swift },
  { names: "toml cargo.lock", correct: corrections.toml, wordy: true },
  { names: "tsx", grammar: "typescript", correct: corrections.javascript, jsx: true },
  { names: "typescript ts mts cts", correct: corrections.javascript },
  { names: "vue svelte", grammar: "html", correct: corrections.template },
  { names: "xml svg xsd xsl xslt plist csproj" },
  { names: "yaml yml", correct: corrections.yaml },
  { names: "zig zon" },
];

let byName: Map<string, Language> | undefined;

/** The language with this name or alias, or of the file with this path, in any letter case. */
export function findLanguage(name: string): Language | undefined {
  byName ??= new Map(LANGUAGES.flatMap((language) => language.names.split(" ").map((key) => [key, language])));
  const file = name.trim().toLowerCase().split(/[/\\]/).at(-1) ?? "";
  const extension = file.slice(file.lastIndexOf(".") + 1);
  return (
    byName.get(file) ?? byName.get(extension) ?? (file.startsWith("dockerfile.") ? byName.get("dockerfile") : undefined)
  );
}
