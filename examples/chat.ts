/** An inline chat: a scripted reply streams in as Markdown, and finished messages go to the terminal's scrollback. */
import { type Context, run } from "cellwire";
import { MarkdownStream, markdown } from "cellwire/markdown";

const REPLIES = [
  `## Retrying a request

Wait **twice as long** after each failure, and add some *jitter* so that clients do not all return at once.

\`\`\`ts
async function retry<T>(work: () => Promise<T>, attempts = 4): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work();
    } catch (error) {
      if (attempt === attempts) throw error; // Out of patience.
      await sleep(100 * 2 ** attempt * Math.random());
    }
  }
}
\`\`\`

| Status | Retry? | Why |
|---|:-:|---|
| \`429\` | yes | The server asks you to slow down |
| \`503\` | yes | It may be back in a moment |
| \`404\` | no | Asking again changes nothing |

> [!TIP]
> Honour [Retry-After](https://www.rfc-editor.org/rfc/rfc9110#field.retry-after) when it is sent.`,
  `Here is what is left:

- [x] Back off between attempts
- [ ] Give up on an \`AbortSignal\`
  - pass it to \`sleep\` too
- [ ] Test it with a fake clock

That is ~~all~~ most of it.`,
];

const COMMANDS = { "/help": "List the keys", "/history": "List what you asked", "/quit": "Leave" };
const HELP = `| Key | Does |
|---|---|
| Enter | Sends the message |
| Shift+Enter, Ctrl+J | Starts a new line |
| Tab | Completes a command |
| Escape | Stops a reply |`;

const asked: string[] = [];
let draft = "";
let chosen = 0;
let reply: { text: MarkdownStream; words: string[] } | undefined;

function message(ui: Context, mark: string, body: () => void): void {
  ui.box()
    .margin(0, 0, 1)
    .row(() => {
      ui.text(mark).w(2).fg("primary").bold();
      ui.box().grow().col(body);
    });
}

function say(ui: Context, text: string): void {
  ui.app.print(() => message(ui, "●", () => markdown(ui, text)));
}

function finish(ui: Context, ending = ""): void {
  if (!reply) return;
  say(ui, String(reply.text));
  if (ending) ui.app.print(() => message(ui, "", () => ui.text(ending).fg("muted")));
  reply = undefined;
}

function send(ui: Context, text: string): void {
  finish(ui, "Stopped.");
  ui.app.print(() => message(ui, "❯", () => ui.text(text).bold()));
  if (text === "/quit") ui.quit();
  else if (text === "/help") say(ui, HELP);
  else if (text === "/history") ui.app.print(() => message(ui, "●", () => ui.text(asked.join("\n") || "Nothing yet.")));
  else if (/^\/\w*$/.test(text)) say(ui, `There is no command \`${text}\`. Try \`/help\`.`);
  else {
    reply = { text: new MarkdownStream(), words: REPLIES[asked.length % REPLIES.length].split(/(?<=\S)(?=\s)/) };
    asked.push(text);
  }
}

run(
  (ui) => {
    // Stands in for a model: a word every 25 ms.
    if (reply && ui.every(25)) {
      reply.text.append(reply.words.shift() ?? "");
      if (reply.words.length === 0) finish(ui);
    }
    if (reply && ui.key("escape")) finish(ui, "Stopped.");
    if (reply) {
      const { text } = reply;
      // A reply that is taller than the window shows its end, and leaves the prompt in view.
      ui.box()
        .scroll({ follow: true, scrollbar: false })
        .col(() => message(ui, "●", () => markdown(ui, text, { label: "Reply" })));
    }

    const matches = Object.entries(COMMANDS).filter(([name]) => draft !== "" && name.startsWith(draft));
    if (matches.length > 0) {
      if (ui.intercept("down")) chosen++;
      if (ui.intercept("up")) chosen--;
      chosen = (chosen + matches.length) % matches.length;
    }
    ui.box()
      .border("rounded")
      .borderColor("border")
      .pad(0, 1)
      .shrink(0)
      .col(() => {
        const prompt = ui.textArea("", draft, { id: "prompt", placeholder: "Ask anything", submitOn: "enter" }).maxH(8);
        const [completion] = matches[chosen] ?? [];
        if (prompt.changed) chosen = 0;
        draft = prompt.value;
        if (completion && ui.intercept("tab")) {
          draft = completion;
          prompt.select(draft.length);
        }
        if (prompt.submitted && draft.trim()) {
          send(ui, completion ?? draft.trim());
          draft = "";
        }
      });
    for (const [index, [name, meaning]] of matches.entries()) {
      const line = `${index === chosen ? "›" : " "} ${name.padEnd(10)}${meaning}`;
      ui.text(line).fg(index === chosen ? "primary" : "muted");
    }
    if (matches.length === 0)
      ui.text(reply ? "  Escape stops the reply" : "  Enter sends · Ctrl+J adds a line · / for commands").fg("muted");
  },
  { mode: "inline" },
);
