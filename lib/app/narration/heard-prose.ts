/** What has been said of each document on the screen, so that it is not said again when it moves to the scrollback. */
import type { TreeNode } from "../../core/elements/semantics.ts";
import type { Passage } from "./passages.ts";

/** A printed part may be wrapped or cut anywhere, so texts are compared without their white space. */
const squash = (text: string): string => text.replace(/\s+/g, "");

interface Heard {
  /** Said, and not yet printed. */
  text: string;
  /** Only a document that streams is printed in place of itself. Any other print is a new one. */
  streams: boolean;
}

export class HeardProse {
  private byPlace = new Map<string, Heard>();
  private byNode = new Map<TreeNode, Heard>();

  /** Follows the documents to a new tree, by their place in it. */
  follow(passages: readonly Passage[]): void {
    const before = this.byPlace;
    this.byPlace = new Map();
    this.byNode = new Map();
    for (const { kind, node, path } of passages) {
      if (kind !== "prose" || this.byNode.has(node)) continue;
      const place = `${this.byNode.size} ${path}`;
      const heard = before.get(place) ?? { text: "", streams: false };
      this.byPlace.set(place, heard);
      this.byNode.set(node, heard);
    }
  }

  /** Notes that a passage has been said, after the start of it that was `heard` before. */
  add({ node, text }: Passage, heard: string, streams: boolean): void {
    const own = this.byNode.get(node);
    if (!own) return;
    own.text += squash(text).slice(squash(heard).length);
    own.streams ||= streams;
  }

  /** Whether a passage at the top of its document is the rest of a sentence that was said, and then printed in part. */
  startsWith({ node, text }: Passage): boolean {
    const own = this.byNode.get(node);
    return own?.streams === true && own.text.startsWith(squash(text));
  }

  /** What has not been said of a printed text. */
  take(text: string): string {
    const printed = squash(text);
    for (const own of this.byPlace.values()) {
      const shared = Math.min(own.text.length, printed.length);
      if (!own.streams || shared === 0 || !own.text.startsWith(printed.slice(0, shared))) continue;
      own.text = own.text.slice(shared);
      let left = shared;
      return text.replace(/\s*(\S+)\s*/g, (word, letters) => {
        left -= letters.length;
        return left >= 0 ? "" : word;
      });
    }
    return text;
  }
}
