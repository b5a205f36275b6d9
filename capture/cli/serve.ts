import type { App } from "../../lib/core/index.ts";
import { type Inspector, startInspector } from "../inspector/index.ts";
import { SCROLLBACK_KEPT, Scrollback } from "../scrollback.ts";
import { APP_OPTIONS, parseAppArguments, readLaunch, wholeNumber } from "./arguments.ts";
import { runHeadless } from "./headless.ts";
import { Failure, print, usage } from "./usage.ts";

const OPTIONS = {
  ...APP_OPTIONS,
  port: { type: "string", default: "8000" },
  host: { type: "string", default: "127.0.0.1" },
} as const;

/** `cellwire serve`: runs a program with the inspector in place of a terminal, until the program ends. */
export async function serve(args: string[]): Promise<number> {
  let { setup, port, host } = usage(() => {
    const { values, positionals } = parseAppArguments(args, OPTIONS);
    return { setup: readLaunch(values, positionals), port: wholeNumber("port", values.port, 65535), host: values.host };
  });
  // An argument would show the token to every user of the machine.
  let token = process.env.CELLWIRE_TOKEN || undefined;
  let inspector: Inspector | undefined;

  /** Each app of the program takes over the address of the one before. */
  async function inspect(app: App): Promise<void> {
    const first = !inspector;
    await inspector?.close();
    inspector = startInspector(app, port, host, { token });
    await inspector.ready;
    const made = inspector.token !== token;
    ({ port, token } = inspector);
    if (first) print(`${inspector.url}\n${made ? `Token: ${token}\n` : ""}`);
  }

  return new Promise<number>((resolve, failed) => {
    let turn = Promise.resolve();
    const started = (app: App): void => {
      turn = turn.then(() => inspect(app)).catch((error) => failed(new Failure(error.message)));
    };
    runHeadless(setup, new Scrollback(SCROLLBACK_KEPT), started).then(resolve, failed);
  });
}
