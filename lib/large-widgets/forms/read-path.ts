/** Paths as people type, paste and drag them in. */
import { unquote } from "./typed-text.ts";

/** The absolute folders that relative paths and `~` start from. */
export interface Places {
  cwd: string;
  home?: string;
}

/** What typed text names. */
export interface TypedPath {
  /** An absolute path. */
  folder: string;
  /** What comes after the last slash: a name in that folder, the start of one, or `""`. */
  name: string;
}

const WINDOWS_ROOT = /^(?:[a-z]:(?:[\\/]|$)|[\\/]{2}[^\\/]+[\\/][^\\/]+[\\/]?)/i;
const isWindows = (cwd: string): boolean => WINDOWS_ROOT.test(cwd);

const withSlash = (folder: string): string => (folder.endsWith("/") ? folder : `${folder}/`);

/** A name in a folder. */
export function joinPath(folder: string, name: string): string {
  return name ? withSlash(folder) + name : folder;
}

/** An absolute path with forward slashes and no `.` or `..`. Only a root ends in a slash. */
export function resolvePath(cwd: string, path: string): string {
  const windows = isWindows(cwd);
  const rootOf = (text: string): string | undefined => (windows ? WINDOWS_ROOT : /^\//).exec(text)?.[0];
  const whole = rootOf(path) ? path : `${windows && /^[\\/]/.test(path) ? rootOf(cwd) : cwd}/${path}`;
  const root = rootOf(whole) ?? "";
  const names: string[] = [];
  for (const name of whole.slice(root.length).split(windows ? /[\\/]/ : "/")) {
    if (name === "..") names.pop();
    else if (name && name !== ".") names.push(name);
  }
  return withSlash(root.replaceAll("\\", "/")) + names.join("/");
}

/** Reads a path that may be relative, start with `~`, be quoted or escaped as for a shell, or be a `file:` URL. */
export function readPath(text: string, { cwd, home }: Places): TypedPath {
  const windows = isWindows(cwd);
  let path = windows ? unquote(text).replace(/^"/, "").replaceAll("\\", "/") : withoutShellQuotes(text);
  if (/^file:\/\//i.test(path)) path = fromFileUrl(path, windows);
  if (home && /^~(\/|$)/.test(path)) path = `${home}/${path.slice(2)}`;
  const last = path.slice(path.lastIndexOf("/") + 1);
  const name = last === ".." ? "" : last;
  return { folder: resolvePath(cwd, path.slice(0, path.length - name.length)), name };
}

/** A terminal quotes a file that is dragged in, or puts a backslash before each space and bracket. */
function withoutShellQuotes(text: string): string {
  const trimmed = text.trim();
  if (!/^['"]/.test(trimmed)) return unquote(trimmed).replace(/\\([^\p{L}\p{N}])/gu, "$1");
  return trimmed.replace(
    /'([^']*)'?|"((?:\\.|[^"\\])*)"?|\\(.)/gs,
    (_, single?: string, double?: string, escaped?: string) =>
      single ?? double?.replace(/\\(["\\$`])/g, "$1") ?? escaped ?? "",
  );
}

function fromFileUrl(url: string, windows: boolean): string {
  const path = url.replace(/^file:\/\/[^/]*/i, "").replace(/(?:%[\da-f]{2})+/gi, (escapes) => {
    const bytes = escapes.slice(1).split("%");
    return new TextDecoder().decode(Uint8Array.from(bytes, (hex) => Number.parseInt(hex, 16)));
  });
  return windows ? path.replace(/^\/(?=[a-z]:)/i, "") : path;
}

/** A path from home if it is in there, or else as it is. */
export function fromHome(path: string, { home }: Places): string {
  return home && home !== "/" && `${path}/`.startsWith(`${home}/`) ? `~${path.slice(home.length)}` : path;
}

/** The short text that `readPath` reads as a name in a folder. With no name, it is the folder, ready for one. */
export function formatPath({ folder, name }: TypedPath, places: Places): string {
  const [path, start] = [withSlash(folder) + name, withSlash(places.cwd)];
  const short = path.startsWith(start) ? path.slice(start.length) : fromHome(path, places);
  const quoted = (text: string): string => (isWindows(places.cwd) ? `"${text}"` : `'${text.replaceAll("'", "'\\''")}'`);
  const readsBack = (text: string): boolean => {
    const read = readPath(text, places);
    return read.folder === folder && read.name === name;
  };
  return [short, `./${short}`, quoted(short)].find(readsBack) ?? quoted(path);
}

/** An absolute path as its folder and its name. */
export function splitPath(path: string): TypedPath {
  const folder = resolvePath(path, "..");
  return { folder, name: path.slice(folder.length).replace(/^\//, "") };
}
