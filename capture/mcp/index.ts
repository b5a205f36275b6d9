/** `cellwire mcp`: the inspector's abilities as an MCP server on standard input and output. */
import { once } from "node:events";
import type { CallToolResult, McpServer } from "@modelcontextprotocol/server";
import { loadPeers } from "../../lib/node/peers.ts";
import { APP_OPTIONS, parseAppArguments, readLaunch } from "../cli/arguments.ts";
import { checkScript } from "../cli/script-file.ts";
import { Failure, usage, version } from "../cli/usage.ts";
import { AppProcess } from "./app-process.ts";
import { HOST_VARIABLE, type Reply } from "./messages.ts";
import { type Arguments, TOOLS, UNTRUSTED } from "./tools.ts";

function loadSdk() {
  try {
    const loaded = loadPeers("@modelcontextprotocol/server", "@modelcontextprotocol/server/stdio");
    return { ...loaded["@modelcontextprotocol/server"], ...loaded["@modelcontextprotocol/server/stdio"] };
  } catch (error) {
    throw new Failure((error as Error).message);
  }
}

function toResult({ ok, body }: Reply): CallToolResult {
  if (typeof body === "string") return { isError: !ok, content: [{ type: "text", text: body.trimEnd() || "(blank)" }] };
  return { content: [{ type: "image", mimeType: "image/png", data: Buffer.from(body).toString("base64") }] };
}

/** Serves until the client closes standard input. */
export async function mcp(args: string[]): Promise<number> {
  const setup = usage(() => {
    const { values, positionals } = parseAppArguments(args, APP_OPTIONS);
    return readLaunch(values, positionals);
  });
  if (process.env[HOST_VARIABLE]) {
    delete process.env[HOST_VARIABLE];
    return (await import("./host.ts")).host(setup);
  }
  checkScript(setup.file);
  const sdk = loadSdk();
  /** The latest run. Each starts once the one before has gone. */
  let running: Promise<AppProcess> | undefined;

  async function startAfter(previous: Promise<AppProcess> | undefined): Promise<AppProcess> {
    await (await previous)?.stop();
    return new AppProcess(args);
  }

  function createServer(): McpServer {
    const instructions = `Reads and drives the terminal app ${setup.file}, which starts at the first call. ${UNTRUSTED}`;
    const server = new sdk.McpServer({ name: "cellwire", version: version() }, { instructions });
    for (const [name, { description, properties = {}, required = [], acts, question }] of Object.entries(TOOLS)) {
      const schema = { type: "object", properties, required, additionalProperties: false } as const;
      const config = {
        description: `${description} ${UNTRUSTED}`,
        inputSchema: sdk.fromJsonSchema<Arguments>(schema),
        annotations: { readOnlyHint: !acts },
      };
      server.registerTool(name, config, async (values) => {
        if (name === "start" || !running) running = startAfter(running);
        return toResult(await (await running).ask(question(values)));
      });
    }
    return server;
  }

  sdk.serveStdio(createServer);
  await Promise.race([once(process.stdin, "end"), once(process.stdin, "close")]);
  await (await running)?.stop();
  return 0;
}
