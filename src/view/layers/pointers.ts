import { type Point, TICKS_PER_SECOND } from '../../content/vocabulary.ts';
import type { Frame, Placed, UnitView } from '../../sim/frame/frame.ts';
import { GoalRoutes } from '../goalRoutes.ts';
import { errandsOf, targetsOf } from '../goals.ts';
import { easing, isNear, shortestTurn } from '../maths.ts';
import { art, artIn, type Sprite } from '../paint/sprites.ts';
import { COLORS, colorOfEffect } from '../palette.ts';
import type { RenderContext } from '../renderContext.ts';
import { blinks } from './grenades.ts';

const MARKS = artIn('marks', ['pin', 'target']);
const MAX_ERRANDS = 3;
/** Pointers ride an oval of this share of the view, which keeps them clear of the panels in the corners. */
const OVALS = { wide: { across: 0.66, down: 0.74 }, betweenThumbs: { across: 0.48, down: 0.62 } };
/** In radians: a pointer this near another's direction makes way for it. */
const CROWDED = 0.16;
const TURN_MS = 200;

interface Pointer {
  readonly icon: Sprite;
  readonly color: number;
  readonly size?: number;
  angle: number;
}

/** Points the way on foot to something that an objective asks for. */
interface Guide extends Pointer {
  readonly goal: Placed;
  readonly firstStop: Point;
}

function drawPointers(context: RenderContext, pointers: readonly Pointer[]): void {
  const { pen, visible, bounds, markSize, time, reducedMotion } = context;
  const [halfX, halfY] = [(bounds.right - bounds.left) / 2, (bounds.bottom - bounds.top) / 2];
  const [centerX, centerY] = [bounds.left + halfX, bounds.top + halfY];
  const oval = context.touchScreen ? OVALS.betweenThumbs : OVALS.wide;
  const sway = reducedMotion ? 0 : Math.sin(time / 260) * 0.08;
  const angles: number[] = [];
  for (const { icon, angle, color, size = 1 } of pointers) {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const ahead = angles.filter((other) => Math.abs(shortestTurn(other, angle)) < CROWDED).length;
    angles.push(angle);
    const rim = 1 / Math.hypot(cos / (halfX * oval.across), sin / (halfY * oval.down));
    const out = rim + (sway - Math.min(ahead, 2) * 1.3) * markSize;
    const [atX, atY, scale] = [centerX + cos * out, centerY + sin * out, markSize * size];
    const coversUnit = visible.actors.some(
      ({ x, y, unit }) => unit.seen && !unit.down && Math.hypot(x - atX, y - atY) < unit.radius + 0.7 * scale,
    );
    const alpha = coversUnit ? 0.35 : 1;
    pen.sprite(MARKS.pin, atX, atY, angle, scale, alpha, color);
    pen.sprite(icon, atX, atY, 0, (scale * 0.48) / Math.max(icon.width, icon.height), alpha);
  }
}

/** Grenades off screen whose reach is on it. */
const grenadePointers = ({ visible, bounds }: RenderContext): Pointer[] =>
  visible.grenades
    .filter(({ x, y, spec, landing }) => !isNear(bounds, x, y) && isNear(bounds, ...landing, spec.radius))
    .map(({ x, y, spec, fuse }) => {
      const size = fuse !== null && blinks(fuse) ? 1.3 : 1.1;
      const angle = Math.atan2(y - (bounds.top + bounds.bottom) / 2, x - (bounds.left + bounds.right) / 2);
      return { icon: art(`items/${spec.look}`), angle, color: colorOfEffect(spec), size };
    });

const angleTo = (from: Placed, [x, y]: Point) => Math.atan2(y - from.y, x - from.x);

export class Pointers {
  private ways: GoalRoutes | undefined;
  private guides: readonly Guide[] = [];
  private targets: readonly UnitView[] = [];
  private listedAt = Number.NEGATIVE_INFINITY;
  private listedFor = '';

  draw(context: RenderContext): void {
    const { frame, bounds, options, visible } = context;
    const { steered } = visible;
    if (options.freeCamera || frame.outcome !== 'running' || !steered) return;
    if (Math.abs(frame.tick - this.listedAt) >= TICKS_PER_SECOND / 2 || frame.steered !== this.listedFor)
      this.list(frame, steered);
    // A pause has no game time to turn in, and the player may switch survivors in it.
    const turn = options.elapsed === 0 ? 1 : easing(options.elapsed, TURN_MS);
    for (const guide of this.guides) guide.angle += shortestTurn(guide.angle, angleTo(steered, guide.firstStop)) * turn;

    // A target's pointer stays until one is in sight, or its going would give the place away.
    const seesTarget = this.markTargetsInSight(context);
    const isNeeded = ({ icon, goal }: Guide) => (icon === MARKS.target ? !seesTarget : !isNear(bounds, goal.x, goal.y));
    drawPointers(context, [...grenadePointers(context), ...this.guides.filter(isNeeded)]);
  }

  private list(frame: Frame, steered: Placed): void {
    this.listedAt = frame.tick;
    this.listedFor = frame.steered;
    this.targets = targetsOf(frame);
    const goals = [
      ...errandsOf(frame)
        .slice(0, MAX_ERRANDS)
        .map((goal) => ({
          goal,
          icon: art(`items/${goal.look}`),
          color: goal.category === 'exit' ? COLORS.squad : COLORS.caution,
        })),
      ...this.targets.slice(0, 1).map((goal) => ({ goal, icon: MARKS.target, color: COLORS.caution })),
    ];
    if (goals.length === 0) {
      this.guides = [];
      return;
    }
    this.ways ??= new GoalRoutes(frame);
    const { ways } = this;
    ways.searchFrom([steered.x, steered.y]);
    this.guides = goals.map((wanted) => {
      const firstStop = ways.toward([wanted.goal.x, wanted.goal.y]);
      const before = this.guides.find(({ goal }) => goal.key === wanted.goal.key);
      return { ...wanted, firstStop, angle: before?.angle ?? angleTo(steered, firstStop) };
    });
  }

  /** Says whether there was any. */
  private markTargetsInSight({ pen, visible, bounds, markSize }: RenderContext): boolean {
    let anyInSight = false;
    for (const { id } of this.targets) {
      const actor = visible.actor(id);
      if (!actor?.unit.seen || actor.unit.down || !isNear(bounds, actor.x, actor.y)) continue;
      anyInSight = true;
      if (!actor.unit.monster)
        pen.sprite(MARKS.target, actor.x, actor.y + actor.unit.radius + 0.4 * markSize, 0, 0.8 * markSize);
    }
    return anyInSight;
  }
}
