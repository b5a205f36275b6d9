import type { Modifiers } from "../lib/input/events.ts";
import { commandStep, eventInput, type Step, toStep, typingInput } from "./actions.ts";
import * as gestures from "./gestures.ts";

/** What a person can do at a terminal. A backend supplies {@link act}, and says what an action returns. */
export abstract class User<Result> {
  /** Presses keys, one after another: `"tab"`, `"ctrl+s"`, or a sequence such as `"g g"`. */
  press(...keys: string[]): Result {
    return this.act(keys.map((key) => eventInput({ type: "key", key })));
  }

  /** Types text. A line end is Enter, and a tab is Tab. */
  type(text: string): Result {
    return this.act([typingInput(text)]);
  }

  /** Pastes text. */
  paste(text: string): Result {
    return this.act([toStep({ type: "paste", text })]);
  }

  /**
   * Clicks a cell, or the one element that matches. It is an error if that is out of view, covered, or behind a modal.
   * Two calls are two clicks, and never a double click.
   */
  click(target: gestures.Target, options?: gestures.ClickOptions): Result {
    return this.act([gestures.click(target, options)]);
  }

  /** Clicks a cell, whatever is there. */
  clickAt(x: number, y: number): Result {
    return this.click({ x, y });
  }

  /** Clicks twice, as one gesture. */
  doubleClick(target: gestures.Target, options?: gestures.ButtonOptions): Result {
    return this.click(target, { ...options, count: 2 });
  }

  /** Clicks with the right button. */
  rightClick(target: gestures.Target, held?: Modifiers): Result {
    return this.click(target, { ...held, button: "right" });
  }

  /** Presses on one target, and releases on another. Both are found before the press. */
  drag(from: gestures.Target, to: gestures.Target, options?: gestures.ButtonOptions): Result {
    return this.act([gestures.drag(from, to, options)]);
  }

  /** Turns the wheel over a target: down by one tick, unless told otherwise. */
  wheel(target: gestures.Target, direction?: gestures.WheelDirection, ticks?: number, held?: Modifiers): Result {
    return this.act([gestures.wheel(target, direction, ticks, held)]);
  }

  /** Moves the pointer onto a target. */
  hover(target: gestures.Target): Result {
    return this.act([gestures.hover(target)]);
  }

  /** Runs a `ui.command` by its name. One that is not in reach is an error that lists those that are. */
  runCommand(name: string): Result {
    return this.act([commandStep(name)]);
  }

  /** Resizes the screen. */
  resize(width: number, height: number): Result {
    return this.act([toStep({ type: "resize", width, height })]);
  }

  /** Does the steps of one action, in order. */
  protected abstract act(steps: Step[]): Result;
}
