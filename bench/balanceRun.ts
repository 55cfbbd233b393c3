// One run of the balance benchmark, and what is counted in it.
import { Bot } from '../src/bot/bot.ts';
import { DIFFICULTIES } from '../src/campaign/difficulties.ts';
import { rankOf } from '../src/campaign/rank.ts';
import type { ControlChange } from '../src/content/controls.ts';
import { TICKS_PER_SECOND, toTicks } from '../src/content/vocabulary.ts';
import type { Level } from '../src/level/schema.ts';
import type { GameEvent } from '../src/sim/events.ts';
import { Game } from '../src/sim/game.ts';
import { ARENAS, type Driver, loadArena, loadMission, MISSIONS, openGround, playOut } from './balancePlay.ts';
import { type Removal, removalOf } from './balanceRemovals.ts';
import { lazyDriver, ROUTINES, type RoutineId } from './balanceRoutines.ts';

export interface Setup {
  /** A mission, an arena, or a monster to meet on open ground. */
  readonly place: string;
  /** Played by the bot, if left out. */
  readonly routine?: RoutineId;
  readonly difficulty?: string;
  readonly without?: string;
}

export type Job = Setup & { readonly seed: number };

/** All but the last three are about the squad. */
const noCounts = () => ({
  hpLost: 0,
  hpBled: 0,
  wounds: 0,
  seriousWounds: 0,
  maulings: 0,
  pips: 0,
  knockdowns: 0,
  injuries: 0,
  enemiesWounded: 0,
  /** Those who were not downed by the hit that first wounded them. */
  enemiesLeftStanding: 0,
  enemiesLasting: 0,
});
export type Counts = ReturnType<typeof noCounts>;

export interface Run extends Counts {
  readonly won: boolean;
  readonly seconds: number;
  readonly isRankS: boolean;
  /** How often each kind of grenade was thrown, and `orders`, `switches` and `calledShots` were used. */
  readonly uses: Readonly<Record<string, number>>;
}

export const LASTING_SECONDS = 4;
const LAZY_TICKS = toTicks(180);
const COMMANDS = { order: 'orders', freeFire: 'orders', select: 'switches', calledShot: 'calledShots' } as const;

class Scorer {
  readonly counts = noCounts();
  readonly uses: Record<string, number> = {};
  private readonly woundedAt = new Map<string, number>();
  private readonly downAt = new Map<string, number>();

  private use(tool: string): void {
    this.uses[tool] = (this.uses[tool] ?? 0) + 1;
  }

  noteControls(change: ControlChange | null): ControlChange | null {
    for (const [command, tool] of Object.entries(COMMANDS)) if (change && command in change) this.use(tool);
    return change;
  }

  private noteSurvivor(event: GameEvent): void {
    const { counts } = this;
    if ('hpLost' in event) counts.hpLost += event.hpLost;
    if (event.type === 'bleed') counts.hpBled += event.hpLost;
    if (event.type === 'throw') this.use(event.grenade);
    if (event.type === 'status' && event.status === 'knockdown' && event.on) counts.knockdowns++;
    if (event.type === 'hit' && event.wound) {
      counts.wounds++;
      if (event.wound !== 'minor') counts.seriousWounds++;
    }
    if (event.type !== 'maul' || event.hits.length === 0) return;
    counts.maulings++;
    for (const { before, after, result } of event.hits) {
      counts.pips += after - before;
      if (result === 'severe') counts.injuries++;
    }
  }

  note(events: readonly GameEvent[], { frame }: Game): void {
    for (const event of events) {
      if (!('unit' in event)) continue;
      if (frame.squad.includes(event.unit)) this.noteSurvivor(event);
      else if (event.type === 'down') this.downAt.set(event.unit, event.tick);
      else if (event.type === 'hit' && event.wound && !this.woundedAt.has(event.unit))
        this.woundedAt.set(event.unit, event.tick);
    }
  }

  total(lastTick: number): Counts {
    const lives = [...this.woundedAt].map(([unit, tick]) => (this.downAt.get(unit) ?? lastTick) - tick);
    const lasting = lives.filter((ticks) => ticks >= toTicks(LASTING_SECONDS));
    const enemiesLeftStanding = lives.filter((ticks) => ticks > 0).length;
    return { ...this.counts, enemiesWounded: lives.length, enemiesLeftStanding, enemiesLasting: lasting.length };
  }
}

function levelOf({ place, routine = 'circle', difficulty }: Setup): Level {
  if (ARENAS.includes(place)) return loadArena(place);
  if (!MISSIONS.some(({ id }) => id === place)) return openGround(place, ROUTINES[routine].squad);
  const level = loadMission(place);
  return DIFFICULTIES.find(({ id }) => id === difficulty)?.apply(level) ?? level;
}

export function play(job: Job): Run {
  const { place, seed, routine, without } = job;
  const removal: Removal = without ? removalOf(without) : {};
  const level = levelOf(job);
  const game = new Game(removal.level?.(level) ?? level, seed);
  const player: Driver = routine ? lazyDriver(ROUTINES[routine]) : new Bot(seed, removal.bot);
  const scorer = new Scorer();
  const afterTick = (events: readonly GameEvent[]) => {
    scorer.note(events, game);
    removal.afterTick?.(game, events);
  };
  const driver: Driver = { decide: (frame) => scorer.noteControls(player.decide(frame)) };
  const frame = playOut(game, driver, { afterTick, ticks: routine && LAZY_TICKS });
  const mission = MISSIONS.find(({ id }) => id === place);
  return {
    ...scorer.total(frame.tick),
    uses: scorer.uses,
    won: frame.outcome === 'won',
    seconds: frame.tick / TICKS_PER_SECOND,
    isRankS: mission !== undefined && rankOf(mission, frame) === 'S',
  };
}
