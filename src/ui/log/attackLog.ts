import { type Side, TICKS_PER_TURN } from '../../content/vocabulary.ts';
import type { GameEvent, MaulHit } from '../../sim/events.ts';
import type { UnitView } from '../../sim/frame/frame.ts';
import { counted } from '../format.ts';

const MAX_ATTACKS = 12;

/** One monster's attack on one victim. */
export interface Attack {
  readonly monster: string;
  readonly victim: { readonly id: string; readonly name: string; readonly side: Side };
  readonly lines: readonly string[];
  /** The worst of it, in a word or two. */
  readonly upshot: string;
  readonly gravity: number;
  readonly until: number;
}

type Maul = Extract<GameEvent, { type: 'maul' }>;

function judge(hits: readonly MaulHit[], victim: UnitView): Pick<Attack, 'upshot' | 'gravity'> {
  const caused = (wanted: MaulHit['result']) => hits.some(({ result }) => result === wanted);
  if (victim.down) return { upshot: 'down', gravity: 4 };
  if (caused('severe')) return { upshot: 'severe injury', gravity: 3 };
  if (caused('knockdown')) return { upshot: 'knocked down', gravity: 2 };
  return hits.length > 0 ? { upshot: counted(hits.length, 'hit'), gravity: 1 } : { upshot: 'missed', gravity: 0 };
}

const ORDER_OF_SIDE: Readonly<Record<Side, number>> = { squad: 0, neutral: 1, enemy: 2 };

/** Each monster's latest attack, until its next one or the end of its next turn. */
export class AttackLog {
  /** Those on the squad first, and the gravest first, since only the first is shown in full. */
  attacks: readonly Attack[] = [];
  #turnEndsAt = new Map<string, number>();

  copy(): AttackLog {
    const copy = new AttackLog();
    copy.attacks = this.attacks;
    copy.#turnEndsAt = new Map(this.#turnEndsAt);
    return copy;
  }

  /** Call with every event, seen or not. */
  notice(event: GameEvent): void {
    if (event.type === 'card') this.#turnEndsAt.set(event.unit, event.tick + TICKS_PER_TURN);
    if (event.type === 'down') this.#turnEndsAt.delete(event.unit);
    if (event.type === 'strike') this.attacks = this.attacks.filter(({ monster }) => monster !== event.unit);
  }

  add({ by, hits, tick }: Maul, victim: UnitView, lines: readonly string[]): void {
    const { id, name, side } = victim;
    const until = Math.max(tick, this.#turnEndsAt.get(by) ?? 0) + TICKS_PER_TURN;
    this.attacks = [{ monster: by, victim: { id, name, side }, lines, until, ...judge(hits, victim) }, ...this.attacks]
      .sort((a, b) => ORDER_OF_SIDE[a.victim.side] - ORDER_OF_SIDE[b.victim.side] || b.gravity - a.gravity)
      .slice(0, MAX_ATTACKS);
  }

  expire(tick: number): void {
    this.attacks = this.attacks.filter(({ until }) => until > tick);
  }
}
