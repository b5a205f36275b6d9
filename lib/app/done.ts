/**
 * The promise `app.done`, which knows whether the program goes on from it. `await`, `then(callback)` and `finally` do.
 * `catch` alone does not, as its callback never hears of an app that ends well; `await done.catch(…)` does.
 */
export class Done<Value> extends Promise<Value> {
  /** Shared with the promises that `catch` makes from this one. */
  #use = { awaited: false };

  get awaited(): boolean {
    return this.#use.awaited;
  }

  // biome-ignore lint/suspicious/noThenProperty: this is a promise
  override then<Fulfilled = Value, Rejected = never>(
    onFulfilled?: ((value: Value) => Fulfilled | PromiseLike<Fulfilled>) | null,
    onRejected?: ((reason: unknown) => Rejected | PromiseLike<Rejected>) | null,
  ): Promise<Fulfilled | Rejected> {
    const next = super.then(onFulfilled, onRejected) as Done<Fulfilled | Rejected>;
    if (onFulfilled) this.#use.awaited = true;
    else next.#use = this.#use;
    return next;
  }
}
