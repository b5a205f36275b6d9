/** The live page. It holds no data of the app: its script fetches that, and only the serialiser's HTML is parsed. */
import { createHash } from "node:crypto";
import { CELL_HEIGHT, CELL_WIDTH, FONTS } from "../../lib/screen/serialize/picture.ts";
import type { Answer } from "./http.ts";

/** In a window narrower than this many pixels, the panels are stacked. */
const NARROW = 720;

const STYLE = `
:root { color-scheme: dark; font: 13px/1.5 ${FONTS}; background: #0e1014; color: #c8ccd6 }
body { margin: 0; height: 100vh; display: grid; gap: 12px; padding: 12px; box-sizing: border-box;
  grid-template: auto auto minmax(0, 1fr) / minmax(360px, max-content) minmax(0, 1fr) }
header { grid-column: 1 / -1; display: flex; gap: 16px; white-space: nowrap; min-width: 0 }
h1, h2 { font: inherit; font-weight: bold; margin: 0; color: #6cb6ff }
header span { overflow: hidden; text-overflow: ellipsis }
#problem { color: #ff7b72 }
main, section { border: 1px solid #2b303b; border-radius: 8px; background: #16181d; padding: 6px 10px }
section { display: grid; grid-template: auto minmax(0, 1fr) / minmax(0, 1fr); contain: size }
section > :last-child { overflow: auto }
main:focus-within { border-color: #6cb6ff }
#fitted { overflow: clip }
#stage { position: relative; width: max-content; transform-origin: 0 0; user-select: none; touch-action: pinch-zoom }
#highlight, #keyboard { position: absolute; pointer-events: none; box-sizing: border-box }
#highlight { background: #6cb6ff44; border: 1px solid #6cb6ff }
#keyboard { width: 2px; height: ${CELL_HEIGHT}px; padding: 0; border: 0; outline: 0; resize: none; overflow: hidden;
  background: #6cb6ff; color: transparent; font-size: 16px }
#side { grid-row: span 2 }
#below { display: grid; grid-template: minmax(0, 1fr) / 3fr 2fr; gap: 12px }
#bytes, #log { margin: 0; font: inherit }
#tree div { width: max-content; min-width: 100%; white-space: pre; cursor: default }
#tree div:hover { background: #6cb6ff33; color: white }
@media (width < ${NARROW}px) {
  body { height: auto; grid-template: auto auto 400px 300px / minmax(0, 1fr) }
  #side { grid-row: 4 }
  #below { grid-template: 1fr 1fr / minmax(0, 1fr) }
  #below > :last-child { order: -1 }
}`;

const BODY = `
<header><h1>cellwire inspector</h1><span id="status">Connecting…</span><span id="problem" role="alert"></span></header>
<main><div id="fitted"><div id="stage"><div id="screen"></div><div id="highlight" hidden></div>
<textarea id="keyboard" aria-label="Keys for the app. Shift+Escape leaves." autofocus autocapitalize="off" spellcheck="false"></textarea></div></div></main>
<section id="side"><h2>Tree</h2><div id="tree"></div></section>
<div id="below"><section><h2>Bytes</h2><pre id="bytes"></pre></section><section><h2>Log</h2><pre id="log"></pre></section></div>`;

const SCRIPT = `
const [status, problem, fitted, stage, screen, highlight, keyboard, tree, bytes, log] =
  "status problem fitted stage screen highlight keyboard tree bytes log".split(" ").map((id) => document.getElementById(id));
const token = new URLSearchParams(location.search).get("token");
const headers = token ? { Authorization: "Bearer " + token } : {};
const CELL = { width: ${CELL_WIDTH}, height: ${CELL_HEIGHT} };
let size = { width: 0, height: 0 };
let regions = [];
let hovered = -1;

function place(element, { x, y }) {
  element.style.left = x * CELL.width + "px";
  element.style.top = y * CELL.height + "px";
}

function showRegion(index) {
  hovered = index;
  const region = regions[index];
  highlight.hidden = !region;
  if (!region) return;
  place(highlight, region);
  highlight.style.width = region.width * CELL.width + "px";
  highlight.style.height = region.height * CELL.height + "px";
}

/** Shrinks the screen, if it must, to leave room for the margins, the tree beside it and the log below it. */
function fit() {
  const { clientWidth, clientHeight } = document.documentElement;
  const [width, height] = [size.width * CELL.width, size.height * CELL.height];
  const room = clientWidth < ${NARROW} ? [clientWidth - 46, clientHeight - 70] : [clientWidth - 298, clientHeight - 178];
  const scale = Math.max(0.1, Math.min(1, room[0] / width, room[1] / height));
  stage.style.scale = scale;
  fitted.style.width = width * scale + "px";
  fitted.style.height = height * scale + "px";
}
onresize = fit;

/** Leaves text that has not changed alone, and so a selection in it. */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

// The log shows its newest lines, unless the reader has scrolled back.
let logFollows = true;
const followLog = () => logFollows && (log.scrollTop = log.scrollHeight);
log.onscroll = () => (logFollows = log.scrollTop + log.clientHeight >= log.scrollHeight - 2);
new ResizeObserver(followLog).observe(log);

function show(data) {
  const { frame, cursor } = data.state;
  size = data.size;
  fit();
  status.textContent = data.state.size.width + "×" + data.state.size.height + " · frame " + frame.number + " · " + frame.bytes + " bytes";
  screen.innerHTML = data.html;
  setText(bytes, data.bytes);
  setText(log, data.log);
  followLog();
  while (tree.children.length > data.outline.length) tree.lastChild.remove();
  data.outline.forEach(({ line }, index) => {
    setText(tree.children[index] ?? tree.appendChild(document.createElement("div")), line);
  });
  regions = data.outline.map(({ region }) => region);
  showRegion(hovered);
  keyboard.style.opacity = cursor ? 1 : 0;
  place(keyboard, cursor ?? { x: 0, y: 0 });
}

async function watch() {
  for (let after = 0, logHash = ""; ; await new Promise(requestAnimationFrame)) {
    try {
      const data = await (await fetch("/watch?after=" + after + "&logHash=" + logHash, { headers })).json();
      after = data.state.frame.number;
      logHash = data.logHash;
      show(data);
    } catch {
      status.textContent = "The app has ended, or cannot be reached. Trying again…";
      after = 0;
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
}

// One request at a time keeps input in order.
let sending = Promise.resolve();
let newest;
function send(action) {
  newest = action;
  sending = sending.then(async () => {
    if (action !== newest && (action.action === "move" || action.action === "drag")) return;
    const response = await fetch("/page", { method: "POST", headers, body: JSON.stringify(action) });
    if (!response.ok) throw new Error(await response.text());
    const outcome = await response.json();
    if (action.action !== "move") problem.textContent = "";
    if (outcome.copied !== undefined) await copy(outcome.copied);
    return outcome;
  }).catch((error) => void (problem.textContent = error.message));
  return sending;
}

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch (error) {
    problem.textContent = "Nothing was copied, which needs https or localhost, and the focus: " + error.message;
  }
}

const modifiers = (event) => ({ ctrl: event.ctrlKey, meta: event.altKey, shift: event.shiftKey });
const NAMED = /^(?:Arrow)?(Up|Down|Left|Right|Enter|Tab|Escape|Backspace|Delete|Insert|Home|End|PageUp|PageDown|F\\d+)$/;
keyboard.onkeydown = (event) => {
  const { key } = event;
  if (key === "Escape" && event.shiftKey) return keyboard.blur();
  // On a layout with no Latin letters, a chord goes by the key's place.
  const letter = (key > "\\u024f" ? event.code.replace("Key", "") : key).toLowerCase();
  if (letter === "c" && (event.ctrlKey || event.metaKey) && !event.altKey && !event.shiftKey) {
    event.preventDefault();
    return send({ type: "copy", key: event.ctrlKey ? "ctrl+c" : "super+c" });
  }
  if (event.isComposing || event.metaKey || (event.ctrlKey && letter === "v")) return;
  const name = NAMED.exec(key)?.[1];
  const chord = key.length === 1 && (event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph");
  // Text is left to the field, where dead keys and input methods work.
  if (!name && !chord) return;
  event.preventDefault();
  send({ type: "key", key: (name ?? key).toLowerCase(), ...modifiers(event) });
};
function sendTyped(event) {
  if (event.isComposing || !keyboard.value) return;
  send({ type: "text", text: keyboard.value });
  keyboard.value = "";
}
keyboard.addEventListener("input", sendTyped);
keyboard.addEventListener("compositionend", sendTyped);
keyboard.onpaste = (event) => {
  event.preventDefault();
  send({ type: "paste", text: event.clipboardData.getData("text") });
};

/** Where a pointer is, in cells with their fractions. */
function placeOf(event) {
  const { left, top, width, height } = stage.getBoundingClientRect();
  return { x: ((event.clientX - left) / width) * size.width, y: ((event.clientY - top) / height) * size.height };
}

let held;
let last = {};
function mouse(event, action, button = held) {
  const [x, y] = Object.values(placeOf(event)).map((cells) => Math.max(0, Math.floor(cells)));
  if (event.type === "pointermove" && x === last.x && y === last.y) return;
  last = { x, y };
  send({ type: "mouse", x, y, action, button, ...modifiers(event) });
}

// The server decides what a swipe does, as only the app knows what is under the finger.
let finger;
const touch = (event, action) => send({ type: "touch", action, ...placeOf(event), time: event.timeStamp });
function tap(event) {
  for (const action of ["press", "release"]) mouse(event, action, "left");
  finger.outcome.then((outcome) => {
    keyboard.inputMode = outcome?.onField ? "text" : "none";
    // A phone raises its keyboard only for a field that gains the focus.
    if (outcome?.onField) keyboard.blur();
    keyboard.focus({ preventScroll: true });
  });
}

stage.onpointerdown = (event) => {
  finger = event.pointerType === "touch" && event.isPrimary ? { first: event, outcome: touch(event, "start") } : undefined;
  if (event.pointerType === "touch") return;
  held = ["left", "middle", "right"][event.button];
  stage.setPointerCapture(event.pointerId);
  mouse(event, "press");
};
stage.onpointermove = (event) => {
  if (event.pointerType !== "touch") return mouse(event, held ? "drag" : "move");
  if (!finger) return;
  finger.swiped ||= Math.hypot(event.clientX - finger.first.clientX, event.clientY - finger.first.clientY) > 10;
  if (finger.swiped) touch(event, "slide");
};
stage.onpointerup = stage.onpointercancel = (event) => {
  if (event.pointerType === "touch") return touch(event, "end");
  mouse(event, "release");
  held = undefined;
};
stage.onmousedown = stage.oncontextmenu = stage.onclick = (event) => {
  event.preventDefault();
  if (!finger) keyboard.focus({ preventScroll: true });
  else if (event.type === "click" && !finger.swiped) tap(event);
};
stage.onwheel = (event) => {
  if (event.deltaY === 0) return;
  event.preventDefault();
  mouse(event, event.deltaY < 0 ? "scroll_up" : "scroll_down");
};
tree.onmouseover = (event) => showRegion([...tree.children].indexOf(event.target));
tree.onmouseleave = () => showRegion(-1);
watch();
`;

/** The page, with a policy that lets its own script run and no other. */
export function livePage(): Answer {
  return {
    type: "text/html",
    allow: `script-src 'sha256-${createHash("sha256").update(SCRIPT).digest("base64")}'; connect-src 'self'`,
    body: `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>cellwire inspector</title><style>${STYLE}</style>${BODY}<script type="module">${SCRIPT}</script></html>`,
  };
}
