/** Filters a history that is still growing. */
import { foldText } from "cellwire";
import type { Commit } from "./history.ts";

/** The commits read so far, and those that have every word of the query. */
export class Search {
  /** The commits that match, in the order that they came. */
  matches: Commit[] = [];
  private readonly entries: { commit: Commit; text: string }[] = [];
  private words: string[] = [];
  private typed = "";

  /** How many commits there are in all. */
  get total(): number {
    return this.entries.length;
  }

  /** Words to find in the subject, author or refs, or at the start of the hash, in any case and with any accents. */
  get query(): string {
    return this.typed;
  }

  set query(query: string) {
    if (query === this.typed) return;
    this.typed = query;
    this.words = foldText(query).match(/\S+/g) ?? [];
    this.matches = [];
    for (const { commit, text } of this.entries) this.offer(commit, text);
  }

  /** Takes in more commits. */
  add(commits: readonly Commit[]): void {
    for (const commit of commits) {
      const text = foldText(`${commit.subject}\n${commit.author}\n${commit.refs}`);
      this.entries.push({ commit, text });
      this.offer(commit, text);
    }
  }

  private offer(commit: Commit, text: string): void {
    // A shorter word would be the start of some hash by chance.
    const found = (word: string): boolean => text.includes(word) || (word.length >= 4 && commit.hash.startsWith(word));
    if (this.words.every(found)) this.matches.push(commit);
  }
}
