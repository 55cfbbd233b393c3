import { THROWING } from '../content/rules.ts';
import type { Point } from '../content/vocabulary.ts';
import type { Frame, UnitView } from '../sim/frame/frame.ts';
import { seenAround } from './commands.ts';
import type { Input } from './input.ts';
import { lengthOf, scaled } from './sticks.ts';

/** In tiles from the survivor. */
const REACH = { nearby: 1.5, gun: 5, shortestThrow: 2, usualThrow: 9 };
/** Tiles a second. A stick that springs back must not take the throw back to the survivor's feet. */
const THROW_REACH_SPEED = 20;
/** An enemy within `radians` of the stick's line draws the aim `pull` of the way to itself. */
const ASSIST = { radians: 0.17, pull: 0.65, reach: 16 };
/** This long after the aiming stick is let go, the survivor looks where they walk. */
const KEEP_AIM_MS = 600;

/** The visible enemy nearest to a line from the survivor, and the turn that would point at it. */
function enemyNear(frame: Frame, { x, y }: UnitView, angle: number) {
  return seenAround(frame, [x, y], ASSIST.reach)
    .filter(({ side, down }) => side === 'enemy' && !down)
    .map((enemy) => {
      const turn = Math.atan2(enemy.y - y, enemy.x - x) - angle;
      return { turn: Math.atan2(Math.sin(turn), Math.cos(turn)), distance: Math.hypot(enemy.x - x, enemy.y - y) };
    })
    .filter(({ turn }) => Math.abs(turn) <= ASSIST.radians)
    .sort((a, b) => Math.abs(a.turn) * a.distance - Math.abs(b.turn) * b.distance)
    .at(0);
}

/** Turns a stick's direction into a position to aim at. */
export class StickAim {
  #angle: number | undefined;
  #turn = 0;
  #reach = REACH.gun;
  #throwReach = REACH.usualThrow;
  #idleMs = KEEP_AIM_MS;

  update(input: Input, frame: Frame, assists: boolean, elapsedMs: number): void {
    const survivor = frame.unit(frame.steered);
    if (!survivor) return;
    const { aim, move } = input.sticks;
    const push = lengthOf(aim);
    const isThrowing = input.isHeld('throw') || survivor.activity === 'cooking';
    this.#idleMs = push > 0 || isThrowing || input.isHeld('fire') ? 0 : this.#idleMs + elapsedMs;
    this.#angle ??= Math.atan2(survivor.facingY, survivor.facingX);
    if (push > 0) this.#angle = Math.atan2(aim[1], aim[0]);
    else if (this.#idleMs >= KEEP_AIM_MS && lengthOf(move) > 0) this.#angle = Math.atan2(move[1], move[0]);

    if (!isThrowing) this.#throwReach = REACH.usualThrow;
    else if (push > 0) this.#stretchThrow(push, input.device === 'touch' ? Infinity : elapsedMs);
    // The crosshair goes out to an enemy even without the assist, since that is how one is selected.
    const enemy = isThrowing ? undefined : enemyNear(frame, survivor, this.#angle);
    this.#turn = enemy && assists ? enemy.turn * ASSIST.pull : 0;
    this.#reach = isThrowing ? this.#throwReach : Math.max(REACH.nearby, enemy?.distance ?? REACH.gun);
  }

  /** The aimed position. `blend` puts the survivor between the last two ticks, as the view does. */
  from(frame: Frame, blend = 1, reach = this.#reach): Point {
    const { x = 0, y = 0, previousX = x, previousY = y } = frame.unit(frame.steered) ?? {};
    const angle = (this.#angle ?? 0) + this.#turn;
    const [across, down] = scaled([Math.cos(angle), Math.sin(angle)], reach);
    return [previousX + (x - previousX) * blend + across, previousY + (y - previousY) * blend + down];
  }

  /** The same way, but just in front of the survivor. */
  nearby(frame: Frame, blend: number): Point {
    return this.from(frame, blend, REACH.nearby);
  }

  #stretchThrow(push: number, elapsedMs: number): void {
    const wanted = REACH.shortestThrow + (THROWING.range - REACH.shortestThrow) * push ** 1.5;
    const most = (THROW_REACH_SPEED * elapsedMs) / 1000;
    this.#throwReach += Math.max(-most, Math.min(most, wanted - this.#throwReach));
  }
}
