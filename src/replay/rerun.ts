import type { GameEvent } from '../sim/events.ts';
import type { Frame } from '../sim/frame/frame.ts';
import { Game } from '../sim/game.ts';
import type { State } from '../sim/state.ts';
import type { HashCheck, Recording } from './recording.ts';

export type Verdict =
  | { readonly result: 'same'; readonly state: State }
  /** The first hash check that differs. `lastSame` is the tick of the one before it, if there is one. */
  | ({ readonly result: 'differs'; readonly found: string; readonly lastSame: number | null } & HashCheck)
  | { readonly result: 'fails'; readonly tick: number; readonly error: string };

/** Sees the first frame, with no events, and then each tick. */
export type Onlooker = (frame: Frame, events: readonly GameEvent[]) => void;

/** Runs a recording again under today's rules. With nobody looking on, it stops at the first difference. Never throws. */
export function rerun(recording: Recording, onlooker?: Onlooker): Verdict {
  const { changes, checkpoints, ticks } = recording;
  let tick = 0;
  let lastSame: number | null = null;
  let difference: Verdict | undefined;
  const compare = (hash: string, found: string) => {
    if (found === hash) lastSame = tick;
    else difference ??= { result: 'differs', tick, hash, found, lastSame };
  };

  try {
    const game = new Game(recording.level, recording.seed);
    onlooker?.(game.frame, []);
    for (let change = 0, checkpoint = 0; ; tick++) {
      if (checkpoints[checkpoint]?.tick === tick) compare(checkpoints[checkpoint++].hash, game.hash());
      if (difference && !onlooker) return difference;
      for (; changes[change]?.tick === tick; change++) {
        game.control(changes[change]);
        game.intervene(changes[change]);
      }
      if (tick === ticks) break;
      const events = game.step();
      onlooker?.(game.frame, events);
    }
    if (difference) return difference;
    const state = game.state();
    compare(recording.hash, state.hash);
    // A game that crashed was hashed in the middle of its next tick, so run that too, to meet the same error.
    if (difference) game.step();
    return difference ?? { result: 'same', state };
  } catch (error) {
    if (difference?.result === 'differs' && difference.tick < ticks) return difference;
    return { result: 'fails', tick, error: String(error) };
  }
}
