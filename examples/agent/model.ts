/** The scripted model. A real one would take its place, and call the same tools. */
import { FIXED, PATCH, SOURCE, TEST } from "./project.ts";
import type { Tools } from "./tools.ts";

/** What the user sent, with its pastes in full. */
export interface Message {
  text: string;
  /** The paths of the files that it mentions. */
  mentions: string[];
}

const EXPLANATION = `## Retrying a request

Wait **twice as long** after each failure, and add some *jitter*, so that clients do not all return at once.

\`\`\`ts
/** The wait before an attempt, in milliseconds. */
function backoff(attempt: number, longest = 30_000): number {
  const ceiling = Math.min(longest, 100 * 2 ** attempt);
  return ceiling * Math.random();
}
\`\`\`

Not every failure is worth another attempt:

| Status | Retry? | Why |
|---|:-:|---|
| \`429\` | yes | The server asks you to slow down |
| \`503\` | yes | It may be back in a moment |
| \`404\` | no | Asking again changes nothing |

1. Retry only what is safe to repeat.
2. Give up after a few attempts.
3. Stop at once when the caller cancels.

> [!TIP]
> Honour [Retry-After](https://www.rfc-editor.org/rfc/rfc9110#field.retry-after) when it is sent.`;

/** Answers one message. */
export async function respond({ text, mentions }: Message, tools: Tools): Promise<void> {
  await tools.think();
  for (const path of mentions) await tools.read(path);
  if (/\b(fix|tests?|bug)\b/i.test(text)) await fixTheTest(tools);
  else if (/\b(explain|how|why)\b/i.test(text)) await tools.say(EXPLANATION);
  else {
    const lines = text.split("\n").length;
    await tools.say(
      `I got ${lines === 1 ? "your message" : `your ${lines} lines`}, but I only follow a script. ` +
        "Ask me to **fix the test**, or to **explain backoff**.",
    );
  }
}

async function fixTheTest(tools: Tools): Promise<void> {
  await tools.say("I'll run the tests first, to see what fails.");
  if (await tools.test(SOURCE, TEST)) return tools.say("They all pass, so there is nothing to fix.");
  await tools.read(SOURCE);
  await tools.say("`retry` waits **100 ms** every time, and the test expects the wait to *double*.");
  if (!(await tools.edit(SOURCE, PATCH, FIXED))) return tools.say("I left the file as it was.");
  if (!(await tools.test(SOURCE, TEST))) return tools.say("The tests still fail, and my script ends here.");
  await tools.say(`All three pass now.

- [x] Back off between attempts
- [ ] Add jitter: ask me to **explain** it`);
}
