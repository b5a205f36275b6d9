/** The optional packages that run in Node, loaded when they are first needed. */
import { createRequire } from "node:module";

interface Peers {
  "@xterm/headless": typeof import("@xterm/headless");
  "@lydell/node-pty": typeof import("@lydell/node-pty");
  "@resvg/resvg-js": typeof import("@resvg/resvg-js");
  "@modelcontextprotocol/server": typeof import("@modelcontextprotocol/server");
  "@modelcontextprotocol/server/stdio": typeof import("@modelcontextprotocol/server/stdio");
}

/** Loads packages. If any is missing, the error has one command that installs all that are. */
export function loadPeers<Name extends keyof Peers>(...names: Name[]): Pick<Peers, Name> {
  const require = createRequire(import.meta.url);
  const loaded: Partial<Peers> = {};
  const failures = new Map<string, unknown>();
  for (const name of names) {
    try {
      loaded[name] = require(name);
    } catch (error) {
      failures.set(name.split("/", 2).join("/"), error);
    }
  }
  if (failures.size === 0) return loaded as Peers;
  const missing = [...failures.keys()];
  throw new Error(`Could not load ${missing.join(" or ")}. Run: npm install ${missing.join(" ")}`, {
    cause: failures.get(missing[0]),
  });
}
