import { BUTTONS, type PlayerChange } from '../content/controls.ts';

const HELD = ['move', 'aim', ...BUTTONS] as const;
const POSITIONS = ['aim', 'goTo'] as const;
export const NOTHING_PRESSED: PlayerChange = {
  move: [0, 0],
  ...Object.fromEntries(BUTTONS.map((name) => [name, false])),
};

// Adding 0 turns -0, which JSON cannot hold, into 0.
const hundredths = (value: number) => Math.round(value * 100) / 100 + 0;

/** What a game takes one player to hold. A device reports all of that on each tick, and only the news is worth keeping. */
export class HeldControls {
  constructor(readonly held: PlayerChange = { ...NOTHING_PRESSED }) {}

  /** To it, everything is news once. */
  static unknown(): HeldControls {
    return new HeldControls({});
  }

  copy(): HeldControls {
    return new HeldControls({ ...this.held });
  }

  /** Undefined if there is none. */
  newsIn(wanted: PlayerChange): PlayerChange | undefined {
    const change = { ...wanted };
    for (const name of POSITIONS) {
      const at = change[name];
      if (at) change[name] = [hundredths(at[0]), hundredths(at[1])];
    }
    for (const name of HELD)
      if (change[name] === undefined || String(change[name]) === String(this.held[name])) delete change[name];
    Object.assign(this.held, change);
    return Object.keys(change).length > 0 ? change : undefined;
  }
}
