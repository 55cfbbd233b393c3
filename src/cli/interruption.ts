import { constants } from 'node:os';
import { setImmediate, setTimeout } from 'node:timers/promises';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;
/** A shell reports a command that a signal ended as this plus the signal's number. */
const SIGNALLED = 128;
/** `npx` passes on a Ctrl+C that the terminal has sent already, so one press can arrive twice within this time. */
const ECHO_MS = 250;

/** Turns Ctrl+C and SIGTERM into a request to stop, and sets the exit status to match. */
export class Interruption {
  #isAsked = false;

  constructor() {
    this.hold();
  }

  /** Keeps the signals from ending the process. */
  hold(): void {
    for (const signal of SIGNALS) process.on(signal, this.#hear);
  }

  /** A signal is heard only while the caller waits for this. */
  async isAsked(): Promise<boolean> {
    await setImmediate();
    return this.#isAsked;
  }

  /** Lets the next signal end the process at once. */
  async release(): Promise<void> {
    await setTimeout(ECHO_MS);
    for (const signal of SIGNALS) process.off(signal, this.#hear);
  }

  readonly #hear = (signal: (typeof SIGNALS)[number]) => {
    this.#isAsked = true;
    process.exitCode ??= SIGNALLED + constants.signals[signal];
  };
}
