/** What the MCP server and the app's process say to each other. */

/** Set in the app's process, which is the same command started again. */
export const HOST_VARIABLE = "CELLWIRE_MCP_HOST";

/** A request for one of the inspector's routes. One with a body is a POST. */
export interface Question {
  path: string;
  query: Record<string, string>;
  body?: string;
}

/** The route's answer. */
export interface Reply {
  ok: boolean;
  body: string | Uint8Array;
}

/** From the app's process: the reply to a question, or the last screen of an app that has ended. */
export type Report = { id: number; reply: Reply } | { lastScreen: string };
