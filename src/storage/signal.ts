/** Tells its listeners that something has changed. */
export class Signal {
  readonly #listeners = new Set<() => void>();

  /** Returns a function that stops listening. */
  listen(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  send(): void {
    for (const listener of [...this.#listeners]) listener();
  }
}
