import { type Context, choiceRow, given, part, showRows, textOf } from "../kit/index.ts";
import {
  absolute,
  commonStart,
  completionsOf,
  type Entry,
  type Found,
  lookAt,
  pathMeant,
  readFolder,
  splitPath,
} from "./files.ts";
import { listHeight } from "./look.ts";
import { type Kind, Question, type QuestionOptions } from "./question.ts";
import { answerField } from "./text.ts";

/** Options of {@link path}. */
export interface PathOptions extends QuestionOptions<string> {
  /** The text that the field starts with. */
  initial?: string;
  /** Faint text that shows while the field is empty. */
  placeholder?: string;
  /** The folder that a relative path starts from; the process's own if left out. */
  cwd?: string;
  /** Refuses the other kind. With `"folder"`, no file is offered either. */
  only?: "file" | "folder";
  /** Refuses a path at which there is nothing. */
  mustExist?: boolean;
  /** The most completions that show at once; 8 if left out. */
  maxRows?: number;
}

/** Asks for a file or a folder, and resolves to its absolute path. Tab completes. */
export async function path(title: string, options?: PathOptions): Promise<string> {
  options = given(options);
  if (![undefined, "file", "folder"].includes(options.only)) {
    throw new TypeError(`path() got only: ${options.only}. Write "file" or "folder".`);
  }
  return new Question(title, options, new PathField(options)).ask();
}

class PathField implements Kind<string> {
  private typed = "";
  /** The typed folder, and what it holds. */
  private folder: string | undefined = undefined;
  private entries: Entry[] = [];
  private completions: Entry[] = [];
  /** The completion that the arrows have picked. */
  private picked: number | undefined = undefined;
  private readonly cwd: string;
  private readonly options: PathOptions;

  constructor(options: PathOptions) {
    this.options = options;
    this.cwd = absolute(textOf(options.cwd), process.cwd());
    this.setText(textOf(options.initial));
  }

  draw(ui: Context, question: Question<string>): void {
    const field = answerField(ui, question, this.typed, this.options.placeholder);
    if (field.value !== this.typed) this.setText(field.value);
    const clicked = this.drawCompletions(ui, question);
    const picked = this.picked === undefined ? undefined : this.completions[this.picked];
    if (question.group.key("tab") || (picked && (field.submitted || clicked))) {
      this.complete(picked);
      question.error = undefined;
      field.select(this.typed.length);
    }
    // Enter on a folder in the list opens it.
    if (field.submitted && !picked?.isFolder) this.answer(ui, question);
  }

  format(): string {
    return this.typed.trim();
  }

  hint(): string {
    return "tab complete · ↑↓ pick · enter done";
  }

  private setText(typed: string): void {
    const [folder, start] = splitPath(typed);
    if (folder !== this.folder) {
      const entries = readFolder(absolute(folder, this.cwd));
      this.entries = this.options.only === "folder" ? entries.filter(({ isFolder }) => isFolder) : entries;
    }
    this.typed = typed;
    this.folder = folder;
    this.completions = completionsOf(start, this.entries);
    this.picked = undefined;
  }

  /** Takes the picked completion, or else as much as all share. If that adds nothing, it picks the first. */
  private complete(picked: Entry | undefined): void {
    const { completions, typed } = this;
    const [folder, start] = splitPath(typed);
    const shared = completions.length > 0 ? commonStart(completions) : "";
    if (picked) this.setText(folder + picked.name);
    else if (folder + start !== typed) this.setText(folder);
    else if (shared !== start && (completions.length === 1 || shared.length >= start.length)) {
      this.setText(folder + shared);
    } else if (completions.length > 1) this.picked = 0;
  }

  /** Returns whether a row was clicked. */
  private drawCompletions(ui: Context, { group }: Question<string>): boolean {
    const { completions, picked } = this;
    if (completions.length === 0) return false;
    const picking = picked !== undefined;
    const body = part(ui, "listbox", "Completions").maxH(listHeight(ui, this.options.maxRows));
    const draw = (position: number, prefix: string, current: boolean, lit: boolean) => {
      const { name } = completions[position];
      const row = choiceRow(ui, name, prefix, lit).role("option", name, { selected: picking && current });
      return picking ? row : row.fg("muted").defaults();
    };
    // Until one is picked, the list has no cursor to show and no keys.
    const rows = { body, owner: picking ? group : body, count: completions.length, start: picked ?? 0, draw };
    const cursor = showRows(ui, rows, { marker: picking ? "› " : "  " });
    if (cursor.moved) this.picked = cursor.at;
    if (!picking && group.key("down")) this.picked = 0;
    if (!picking && group.key("up")) this.picked = completions.length - 1;
    if (cursor.moved || this.picked !== picked) body.rerun();
    return cursor.clicked;
  }

  private answer(ui: Context, question: Question<string>): void {
    const meant = pathMeant(this.typed, this.cwd);
    const complaint = this.typed.trim() ? this.complaintAbout(meant) : 'Type a path, or "." for this folder';
    if (complaint) question.refuse(complaint);
    else question.submit(ui, meant);
  }

  private complaintAbout(path: string): string | undefined {
    const { only, mustExist } = this.options;
    let found: Found;
    try {
      found = lookAt(path);
    } catch (error) {
      const { code } = error as { code?: string };
      return code === "ENOTDIR" ? "Part of that path is a file" : `That path cannot be read (${code})`;
    }
    if (!found) return mustExist ? `There is no such ${only ?? "file or folder"}` : undefined;
    return only && found !== only ? `That is a ${found}, not a ${only}` : undefined;
  }
}
