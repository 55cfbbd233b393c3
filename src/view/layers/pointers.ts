import { type Point, TICKS_PER_SECOND } from '../../content/vocabulary.ts';
import type { Frame, Placed, UnitView } from '../../sim/frame/frame.ts';
import { GoalRoutes } from '../goalRoutes.ts';
import { chargesOf, targetsOf } from '../goals.ts';
import type { Insignia } from '../insignia.ts';
import { easing, isNear, shortestTurn } from '../maths.ts';
import { artIn, bleached, type Sprite } from '../paint/sprites.ts';
import { COLORS, colorOfEffect, NAMED_COLORS, PLAYER_COLORS } from '../palette.ts';
import { itemSprite, type RenderContext } from '../renderContext.ts';
import { type Waypoint, waypointsOf } from '../waypoints.ts';
import { drawBadge } from './badges.ts';
import { blinks } from './grenades.ts';

const MARKS = artIn('marks', ['pin', 'target', 'protect', 'padlock', 'heal', 'following', 'alert']);
/** Pointers ride an oval of this share of the view, which keeps them clear of the panels in the corners. */
const OVALS = { wide: { across: 0.66, down: 0.74 }, betweenThumbs: { across: 0.48, down: 0.62 } };
/** In radians: a pointer this near another's direction makes way for it. */
const CROWDED = 0.16;
const TURN_MS = 200;

interface Pointer {
  readonly icon: Sprite;
  readonly color: number;
  readonly size?: number;
  readonly angle: number;
  readonly locked?: boolean;
  /** That of the door which it opens. */
  readonly insignia?: Insignia;
}

/** Points the way on foot to something that an objective asks for. */
type Guide = Waypoint & { angle: number };

function drawPointers(context: RenderContext, pointers: readonly Pointer[]): void {
  const { pen, visible, bounds, markSize, time, reducedMotion } = context;
  const [halfX, halfY] = [(bounds.right - bounds.left) / 2, (bounds.bottom - bounds.top) / 2];
  const [centerX, centerY] = [bounds.left + halfX, bounds.top + halfY];
  const oval = context.touchScreen ? OVALS.betweenThumbs : OVALS.wide;
  const sway = reducedMotion ? 0 : Math.sin(time / 260) * 0.08;
  const angles: number[] = [];
  for (const { icon, angle, color, size = 1, locked, insignia } of pointers) {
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
    const shown = insignia ? bleached(icon) : icon;
    pen.sprite(
      shown,
      atX,
      atY,
      0,
      (scale * 0.48) / Math.max(icon.width, icon.height),
      alpha,
      shown === icon ? COLORS.white : color,
    );
    // Each goes to one side, clear of the pin's point.
    const [asideX, asideY] = [-sin * 0.42 * scale, cos * 0.42 * scale];
    if (locked) pen.sprite(MARKS.padlock, atX + asideX, atY + asideY, 0, scale * 0.85, alpha);
    if (insignia) drawBadge(pen, insignia, atX - asideX, atY - asideY, scale * 0.75, alpha);
  }
}

/** Grenades off screen whose reach is on it. */
function grenadePointers(context: RenderContext): Pointer[] {
  const { visible, bounds, frame } = context;
  return visible.grenades
    .filter(({ x, y, spec, landing }) => !isNear(bounds, x, y) && isNear(bounds, ...landing, spec.radius))
    .map(({ x, y, spec, fuse }) => {
      const size = fuse !== null && blinks(fuse) ? 1.3 : 1.1;
      const angle = Math.atan2(y - (bounds.top + bounds.bottom) / 2, x - (bounds.left + bounds.right) / 2);
      return { icon: itemSprite(context, spec), angle, color: colorOfEffect(spec, frame.catalog), size };
    });
}

/** The other players, and what they have marked, while off screen. */
function playerPointers({ frame, bounds }: RenderContext): Pointer[] {
  const { players } = frame;
  const pointer = (icon: Sprite, color: number, x: number, y: number) =>
    isNear(bounds, x, y)
      ? []
      : { icon, color, angle: Math.atan2(y - (bounds.top + bounds.bottom) / 2, x - (bounds.left + bounds.right) / 2) };
  return (players.length > 1 ? players : []).flatMap(({ player, unit, ping }) => {
    const [friend, color] = [frame.unit(unit), PLAYER_COLORS[player]];
    return [
      friend ? pointer(friend.down ? MARKS.heal : MARKS.following, color, friend.x, friend.y) : [],
      ping ? pointer(MARKS.alert, color, ...ping.at) : [],
    ].flat();
  });
}

function pointerOf(context: RenderContext, { role, goal, angle, locked }: Guide): Pointer {
  if (role !== 'errand')
    return { icon: role === 'target' ? MARKS.target : MARKS.protect, color: COLORS.caution, angle, locked };
  const insignia = context.visible.keys.get(goal.id);
  const color = insignia ? NAMED_COLORS[insignia.color] : goal.category === 'exit' ? COLORS.squad : COLORS.caution;
  return { icon: itemSprite(context, goal), color, angle, locked, insignia };
}

/** Marks those of some units that are in sight, and says whether there was any. */
function markInSight(
  { pen, visible, bounds, markSize }: RenderContext,
  units: readonly UnitView[],
  mark: Sprite,
): boolean {
  let anyInSight = false;
  for (const { id } of units) {
    const actor = visible.actor(id);
    if (!actor?.unit.seen || actor.unit.down || !isNear(bounds, actor.x, actor.y)) continue;
    anyInSight = true;
    if (!actor.unit.monster)
      pen.sprite(mark, actor.x, actor.y + actor.unit.radius + 0.45 * markSize, 0, 0.8 * markSize);
  }
  return anyInSight;
}

const angleTo = (from: Placed, [x, y]: Point) => Math.atan2(y - from.y, x - from.x);

export class Pointers {
  private ways: GoalRoutes | undefined;
  private guides: readonly Guide[] = [];
  private targets: readonly UnitView[] = [];
  private charges: readonly UnitView[] = [];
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

    // A unit's pointer stays until it is in sight, or its going would give the place away.
    const seesTarget = markInSight(context, this.targets, MARKS.target);
    markInSight(context, this.charges, MARKS.protect);
    const isNeeded = ({ role, goal }: Guide) => {
      if (role === 'target') return !seesTarget;
      return !isNear(bounds, goal.x, goal.y) || (role === 'charge' && !visible.actor(goal.id)?.unit.seen);
    };
    const guides = this.guides.filter(isNeeded).map((guide) => pointerOf(context, guide));
    drawPointers(context, [...grenadePointers(context), ...playerPointers(context), ...guides]);
  }

  private list(frame: Frame, steered: Placed): void {
    this.listedAt = frame.tick;
    this.listedFor = frame.steered;
    this.targets = targetsOf(frame);
    this.charges = chargesOf(frame);
    const routes = () => {
      this.ways ??= new GoalRoutes(frame);
      return this.ways;
    };
    this.guides = waypointsOf(frame, steered, routes, this.targets, this.charges).map((waypoint) => {
      const before = this.guides.find(({ goal }) => goal.key === waypoint.goal.key);
      return { ...waypoint, angle: before?.angle ?? angleTo(steered, waypoint.firstStop) };
    });
  }
}
