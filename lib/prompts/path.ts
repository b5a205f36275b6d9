import { normalize } from "node:path";
import { type Context, choiceRow, given, part, showRows, symbols, textOf } from "../kit/index.ts";
import { causeOf, diskSource } from "../large-widgets/forms/file-source.ts";
import { formatPath, joinPath, type Places, readPath, resolvePath } from "../large-widgets/forms/read-path.ts";
import { commonStart, completionsOf, type Entry, kindAt, readFolder } from "./files.ts";
import { listHeight } from "./look.ts";
import { Question, type QuestionKind, type QuestionOptions } from "./question.ts";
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
  kind?: "file" | "folder";
  /** Refuses a path at which there is nothing. */
  mustExist?: boolean;
  /** The most completions that show at once; 8 if left out. */
  maxRows?: number;
}

/** Asks for a file or a folder, and resolves to its absolute path. Tab completes. */
export async function path(title: string, options?: PathOptions): Promise<string> {
  options = given(options);
  if (![undefined, "file", "folder"].includes(options.kind)) {
    throw new TypeError(`path() got kind: ${options.kind}. Write "file" or "folder".`);
  }
  return new Question(title, options, new PathField(options)).ask();
}

class PathField implements QuestionKind<string> {
  private typed = "";
  /** The typed folder, and what it holds. */
  private folder = "";
  private entries: Entry[] = [];
  private completions: Entry[] = [];
  /** The completion that the arrows have picked. */
  private picked: number | undefined = undefined;
  private readonly places: Places;
  private readonly options: PathOptions;

  constructor(options: PathOptions) {
    this.options = options;
    const { cwd, home } = diskSource();
    this.places = { cwd: resolvePath(cwd, textOf(options.cwd)), home };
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
    if (field.submitted && !picked?.folder) this.answer(ui, question);
  }

  format(): string {
    return this.typed.trim();
  }

  hint(): string {
    return symbols("tab complete · ↑↓ pick · enter done");
  }

  private setText(typed: string): void {
    const { folder, name } = readPath(typed, this.places);
    if (folder !== this.folder) {
      const entries = readFolder(folder);
      this.entries = this.options.kind === "folder" ? entries.filter((entry) => entry.folder) : entries;
    }
    this.typed = typed;
    this.folder = folder;
    this.completions = completionsOf(name, this.entries);
    this.picked = undefined;
  }

  /** Takes the picked completion, or else as much as all share. If that adds nothing, it picks the first. */
  private complete(picked: Entry | undefined): void {
    const { completions, typed } = this;
    const { name } = readPath(typed, this.places);
    const shared = commonStart(completions);
    if (picked) this.setName(picked.name);
    else if (/^~$|(^|\/)\.\.$/.test(typed)) this.setText(`${typed}/`);
    else if (shared && shared !== name && (completions.length === 1 || shared.length >= name.length)) {
      this.setName(shared);
    } else if (completions.length > 1) this.picked = 0;
  }

  /** Replaces the last name. The folder stays as it was typed, unless the path would then be read as another. */
  private setName(name: string): void {
    const { typed, folder, places } = this;
    const wanted = name.endsWith("/") ? { folder: resolvePath(folder, name), name: "" } : { folder, name };
    const plain = typed.slice(0, typed.lastIndexOf("/") + 1) + name;
    const read = readPath(plain, places);
    this.setText(read.folder === wanted.folder && read.name === wanted.name ? plain : formatPath(wanted, places));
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
    const cursor = showRows(ui, rows, { marker: picking ? symbols("› ") : "  " });
    if (cursor.moved) this.picked = cursor.at;
    if (!picking && group.key("down")) this.picked = 0;
    if (!picking && group.key("up")) this.picked = completions.length - 1;
    if (cursor.moved || this.picked !== picked) body.rerun();
    return cursor.clicked;
  }

  private answer(ui: Context, question: Question<string>): void {
    const { folder, name } = readPath(this.typed, this.places);
    const absolute = normalize(joinPath(folder, name));
    const problem = this.typed.trim() ? this.problemWith(absolute) : 'Type a path, or "." for this folder';
    if (problem) question.refuse(problem);
    else question.submit(ui, absolute);
  }

  private problemWith(path: string): string | undefined {
    const { kind, mustExist } = this.options;
    try {
      const found = kindAt(path);
      if (!found) return mustExist ? `There is no such ${kind ?? "file or folder"}` : undefined;
      return kind && found !== kind ? `That is a ${found}, not a ${kind}` : undefined;
    } catch (error) {
      return `That path cannot be followed: ${causeOf(error as Error)}`;
    }
  }
}
