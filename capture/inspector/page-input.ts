/** What the live page posts. Unlike a script's actions it comes from a person at a browser, with its clipboard and fingers. */
import { MAX_HEIGHT, MAX_WIDTH } from "../../lib/screen/surface.ts";
import { copySelection } from "../../lib/web/copy.ts";
import { Finger, type TouchPoint } from "../../lib/web/finger.ts";
import { type Action, toStep } from "../actions.ts";
import { HttpError, orBadRequest } from "./http.ts";
import type { Remote } from "./remote.ts";

type Touch = { type: "touch"; action: "start" | "slide" | "end" } & TouchPoint;
/** `copy` is Ctrl+C or Command+C. `key` is what the app gets if nothing is selected. */
type PageInput = Action | Touch | { type: "copy"; key: string };

/** What the page is to do about its input. */
interface Outcome {
  /** Text for the browser's clipboard. */
  copied?: string;
  /** For a touch: whether it began on a field, and so a tap should bring up the keyboard. */
  onField?: boolean;
}

const TYPES = ["key", "text", "paste", "mouse", "touch", "copy"];

const fingers = new WeakMap<Remote, Finger>();

/** Gives the app one input of the page, as JSON. */
export async function takePageInput(remote: Remote, body: string): Promise<Outcome> {
  const input: PageInput = orBadRequest(() => JSON.parse(body));
  if (!TYPES.includes(input?.type)) throw new HttpError(400, "This is for the live page. Post actions to /input.");
  // This waits for earlier requests, and refuses if the app takes no input now.
  await remote.input([]);
  remote.copied = undefined;
  const actions: Action[] = [];
  if (input.type === "touch") touch(remote, input);
  else if (input.type !== "copy") actions.push(input);
  else if (!copySelection(remote.app)) actions.push({ type: "key", key: input.key });
  await remote.input(
    orBadRequest(() => actions.map(toStep)),
    "page",
  );
  return { copied: remote.copied, onField: fingers.get(remote)?.onField };
}

function touch(remote: Remote, point: Touch): void {
  const { action, x, y, time } = point;
  if (![x, y, time].every(Number.isFinite) || Math.abs(x) > MAX_WIDTH || Math.abs(y) > MAX_HEIGHT)
    throw new HttpError(400, "A touch needs a time, and an x and a y in cells.");
  if (action === "slide") fingers.get(remote)?.move(point);
  else {
    fingers.get(remote)?.lift();
    fingers.delete(remote);
    if (action === "start") fingers.set(remote, new Finger(remote.app, point));
  }
}
