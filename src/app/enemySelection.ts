import { COOP } from '../content/rules.ts';
import { type Point, toTicks } from '../content/vocabulary.ts';
import { isOutsider, nextEnemy, unitAt } from '../input/commands.ts';
import type { GameEvent } from '../sim/events.ts';
import type { Frame, UnitView } from '../sim/frame/frame.ts';

/** How long anyone else keeps the panel from a monster, once the aim has left them. */
const GLANCE_TICKS = toTicks(1.5);

const isReadable = (unit: UnitView | undefined): unit is UnitView => unit?.seen === true && !unit.down;

/** The nearest one in sight that is playing cards. */
function monsterInFight(frame: Frame): UnitView | undefined {
  const { x = 0, y = 0 } = frame.unit(frame.steered) ?? {};
  const distance = (unit: UnitView) => Math.hypot(unit.x - x, unit.y - y);
  return frame
    .cards()
    .map(({ unit }) => frame.unit(unit))
    .filter(isReadable)
    .filter(({ side }) => side === 'enemy')
    .sort((a, b) => distance(a) - distance(b))
    .at(0);
}

/** Whose diagram shows: whoever was last picked, pinged, aimed at or hit, and otherwise the monster in the fight. */
export class EnemySelection {
  id: string | null = null;
  #keptUntil = 0;
  #pingedAt = -1;

  /** The player's own choice stays for as long as it can be read. */
  pick(id: string | undefined): void {
    if (id !== undefined) this.#select(id, Infinity);
  }

  /** Call on each frame of the running fight. There is no aim until the mouse has moved. */
  followAim(frame: Frame, aim: Point | null): void {
    for (const { ping } of frame.players) {
      if (!ping?.unit || ping.tick <= this.#pingedAt) continue;
      this.#pingedAt = ping.tick;
      this.#select(ping.unit, ping.tick + COOP.pingTicks);
    }
    const aimed = aim && unitAt(frame, aim);
    // A follower is always near the crosshair, and would keep pushing the enemy out of the panel.
    if (aimed && isOutsider(aimed) && !aimed.down) return this.#select(aimed.id, frame.tick + GLANCE_TICKS);
    if (!this.#isKept(frame)) this.id = monsterInFight(frame)?.id ?? this.id;
  }

  /** A bullet often finds someone beyond the crosshair. */
  notice(events: readonly GameEvent[], frame: Frame): void {
    for (const event of events) {
      if (event.type !== 'hit' || event.by !== frame.steered || event.source !== 'bullet') continue;
      const victim = frame.unit(event.unit);
      if (isReadable(victim) && isOutsider(victim) && !this.#isKept(frame))
        this.#select(victim.id, frame.tick + GLANCE_TICKS);
    }
  }

  /** The enemy that a shot would be called on. With none selected and in sight, the nearest becomes so. */
  target(frame: Frame): string | undefined {
    const isTarget = (unit: UnitView | undefined) => isReadable(unit) && unit.side === 'enemy';
    if (!isTarget(this.#selectedIn(frame))) this.pick(nextEnemy(frame, null));
    const selected = this.#selectedIn(frame);
    return isTarget(selected) ? selected?.id : undefined;
  }

  #select(id: string, until: number): void {
    this.id = id;
    this.#keptUntil = until;
  }

  #isKept(frame: Frame): boolean {
    const selected = this.#selectedIn(frame);
    return isReadable(selected) && (selected.monster || frame.tick < this.#keptUntil);
  }

  #selectedIn(frame: Frame): UnitView | undefined {
    return this.id === null ? undefined : frame.unit(this.id);
  }
}
