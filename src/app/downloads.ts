/** Whatever comes sooner than this shows no sign of waiting. */
export const PATIENCE_MS = 500;

export const NOT_FETCHED = 'a part of the game could not be downloaded. Check the connection, and reload the page';

/** Puts words that a player can act on in place of the browser's, wherever a part of the game fails to download. */
export function explainFailedImports(): void {
  addEventListener('vite:preloadError', ({ payload }) => {
    // The same event also reports a part that came, and then threw.
    if (/import|preload/i.test(payload.message)) payload.message = NOT_FETCHED;
  });
}

/** The one thing that the player is waiting for. Asking for another drops it. */
export class Downloads {
  /** Set once it has taken long enough to be worth showing. */
  slow: string | null = null;
  #current: AbortController | undefined;

  constructor(private readonly onChange: () => void) {}

  /** Resolves to undefined if it was cancelled or overtaken. */
  async wait<Result>(name: string, fetch: (signal: AbortSignal) => Promise<Result>): Promise<Result | undefined> {
    this.cancel();
    const request = new AbortController();
    this.#current = request;
    const dropped = new Promise<undefined>((resolve) =>
      request.signal.addEventListener('abort', () => resolve(undefined)),
    );
    const timer = setTimeout(() => this.#show(name), PATIENCE_MS);
    try {
      return await Promise.race([dropped, fetch(request.signal)]);
    } finally {
      clearTimeout(timer);
      if (this.#current === request) this.#show(null);
    }
  }

  cancel(): void {
    this.#current?.abort();
    this.#show(null);
  }

  #show(name: string | null): void {
    this.slow = name;
    this.onChange();
  }
}
