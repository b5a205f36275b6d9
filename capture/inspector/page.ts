/** The live page. It holds no data of the app: its script fetches that, and only the serialiser's HTML is parsed. */
import { createHash } from "node:crypto";
import { CELL_HEIGHT, CELL_WIDTH, FONTS } from "../../lib/screen/serialize/picture.ts";
import type { Answer } from "./http.ts";

const STYLE = `
:root { color-scheme: dark; font: 13px/1.5 ${FONTS}; background: #0e1014; color: #c8ccd6 }
body { margin: 0; height: 100vh; display: grid; gap: 12px; padding: 12px; box-sizing: border-box;
  grid-template: auto minmax(0, max-content) minmax(140px, 1fr) / minmax(0, max-content) minmax(280px, 1fr) }
header { grid-column: 1 / -1; display: flex; gap: 16px; white-space: nowrap }
h1, h2 { font: inherit; font-weight: bold; margin: 0; color: #6cb6ff }
#problem { color: #ff7b72; overflow: hidden; text-overflow: ellipsis }
main, section { border: 1px solid #2b303b; border-radius: 8px; background: #16181d; padding: 10px; overflow: auto }
main:focus-within { border-color: #6cb6ff }
#stage { position: relative; width: max-content; user-select: none }
#highlight, #keyboard { position: absolute; pointer-events: none; box-sizing: border-box }
#highlight { background: #6cb6ff44; border: 1px solid #6cb6ff }
#keyboard { width: 2px; height: ${CELL_HEIGHT}px; padding: 0; border: 0; outline: 0; resize: none; overflow: hidden;
  background: #6cb6ff; color: transparent }
#side { grid-row: span 2 }
#below { display: grid; grid-template: minmax(0, 1fr) / 3fr 2fr; gap: 12px; contain: size; min-width: 360px }
#bytes, #log { margin: 0; font: inherit }
#tree { width: max-content; min-width: 100% }
#tree div { white-space: pre; cursor: default }
#tree div:hover { background: #6cb6ff33; color: white }`;

const BODY = `
<header><h1>cellwire inspector</h1><span id="status">Connecting…</span><span id="problem" role="alert"></span></header>
<main><div id="stage"><div id="screen"></div><div id="highlight" hidden></div>
<textarea id="keyboard" aria-label="Keys for the app. Shift+Escape leaves." autofocus autocapitalize="off" spellcheck="false"></textarea></div></main>
<section id="side"><h2>Tree</h2><div id="tree"></div></section>
<div id="below"><section><h2>Bytes</h2><pre id="bytes"></pre></section><section><h2>Log</h2><pre id="log"></pre></section></div>`;

const SCRIPT = `
const [status, problem, stage, screen, highlight, keyboard, tree, bytes, log] =
  "status problem stage screen highlight keyboard tree bytes log".split(" ").map((id) => document.getElementById(id));
const token = new URLSearchParams(location.search).get("token");
const headers = token ? { Authorization: "Bearer " + token } : {};
const CELL = { width: ${CELL_WIDTH}, height: ${CELL_HEIGHT} };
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

function show(data) {
  const { size, frame, cursor } = data.state;
  status.textContent = size.width + "×" + size.height + " · frame " + frame.number + " · " + frame.bytes + " bytes";
  screen.innerHTML = data.html;
  bytes.textContent = data.bytes;
  log.textContent = data.log;
  while (tree.children.length > data.outline.length) tree.lastChild.remove();
  data.outline.forEach(({ line }, index) => {
    (tree.children[index] ?? tree.appendChild(document.createElement("div"))).textContent = line;
  });
  regions = data.outline.map(({ region }) => region);
  showRegion(hovered);
  keyboard.style.opacity = cursor ? 1 : 0;
  place(keyboard, cursor ?? { x: 0, y: 0 });
}

async function watch() {
  for (let after = 0; ; await new Promise(requestAnimationFrame)) {
    try {
      const data = await (await fetch("/watch?after=" + after, { headers })).json();
      after = data.state.frame.number;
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
    const response = await fetch("/input", { method: "POST", headers, body: JSON.stringify(action) });
    const text = await response.text();
    problem.textContent = response.ok ? "" : text;
  }).catch((error) => (problem.textContent = error.message));
}

const modifiers = (event) => ({ ctrl: event.ctrlKey, meta: event.altKey, shift: event.shiftKey });
const NAMED = /^(?:Arrow)?(Up|Down|Left|Right|Enter|Tab|Escape|Backspace|Delete|Insert|Home|End|PageUp|PageDown|F\\d+)$/;
keyboard.onkeydown = (event) => {
  const { key } = event;
  if (key === "Escape" && event.shiftKey) return keyboard.blur();
  if (event.isComposing || event.metaKey || (event.ctrlKey && key.toLowerCase() === "v")) return;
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

let held;
let last = {};
function mouse(event, action) {
  const { left, top } = stage.getBoundingClientRect();
  const x = Math.max(0, Math.floor((event.clientX - left) / CELL.width));
  const y = Math.max(0, Math.floor((event.clientY - top) / CELL.height));
  if (event.type === "pointermove" && x === last.x && y === last.y) return;
  last = { x, y };
  send({ type: "mouse", x, y, action, button: held, ...modifiers(event) });
}
stage.onpointerdown = (event) => {
  held = ["left", "middle", "right"][event.button];
  stage.setPointerCapture(event.pointerId);
  mouse(event, "press");
};
stage.onpointermove = (event) => mouse(event, held ? "drag" : "move");
stage.onpointerup = (event) => {
  mouse(event, "release");
  held = undefined;
};
stage.onmousedown = stage.oncontextmenu = stage.onclick = (event) => {
  event.preventDefault();
  keyboard.focus({ preventScroll: true });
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
    body: `<!doctype html><html lang="en"><meta charset="utf-8"><title>cellwire inspector</title><style>${STYLE}</style>${BODY}<script type="module">${SCRIPT}</script></html>`,
  };
}
