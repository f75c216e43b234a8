/** A promise that tells when something first waits for it. `await` hides that from a plain one. */
export class WatchedPromise<Value> extends Promise<Value> {
  #onAwait: (() => void) | undefined;

  static override get [Symbol.species](): PromiseConstructor {
    return Promise;
  }

  /** It may be awaited late or never, so its rejection counts as handled: one that is not would end the process. */
  static of<Value>(source: Promise<Value>, onAwait: () => void): Promise<Value> {
    const watched = new WatchedPromise<Value>((resolve) => resolve(source));
    watched.catch(() => {});
    watched.#onAwait = onAwait;
    return watched;
  }

  // oxlint-disable-next-line unicorn/no-thenable -- it is a promise
  override then<Fulfilled = Value, Rejected = never>(
    onFulfilled?: ((value: Value) => Fulfilled | PromiseLike<Fulfilled>) | null,
    onRejected?: ((reason: unknown) => Rejected | PromiseLike<Rejected>) | null,
  ): Promise<Fulfilled | Rejected> {
    this.#onAwait?.();
    this.#onAwait = undefined;
    return super.then(onFulfilled, onRejected);
  }
}
