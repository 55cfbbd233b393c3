// Where a unit is plated, and where a monster is open or is about to be.
import { STOPS } from '../../content/tiles.ts';
import type { Aspect } from '../../content/vocabulary.ts';
import { holdsShield } from '../figures/unit.ts';
import { arcPoints, fading, lerp, mostCentral, TAU } from '../maths.ts';
import { PLATE_WIDTH, platesOf, SECTORS, spreadOver } from '../openings.ts';
import { art, artIn } from '../paint/sprites.ts';
import { COLORS } from '../palette.ts';
import type { RenderContext } from '../renderContext.ts';
import { rimOf } from '../sight/reach.ts';
import type { Actor } from '../visibleEntities.ts';

const MARKS = artIn('marks', ['plate', 'opening', 'chevron']);
const GLOW = art('effects/glow');
/** How far from its middle a body's plates lie, for each tile of its radius. */
const RING = 2;
/** How far past that ring an opening is marked on the ground. It can be hit from any distance. */
const OPEN_REACH = 2.4;
const CLANG_MS = 160;
const MAX_GUARDS = 24;

/** A turn takes its picture a moment, but a shot goes by the way that it truly faces. */
const facingOf = ({ unit }: Actor) => Math.atan2(unit.facingY, unit.facingX);

const shownWhere = (context: RenderContext, holds: (actor: Actor) => boolean) =>
  mostCentral(
    context.visible.notable.filter((actor) => holds(actor) && context.visible.standing.includes(actor)),
    context.bounds,
    MAX_GUARDS,
  );

/** The wedge drains toward the body as the time runs out, where an attack's fills outward. */
function drawOpenGround({ pen, frame, bounds, flickerTime }: RenderContext, actor: Actor, from: Aspect): void {
  const { x, y, unit, presence } = actor;
  const ring = unit.radius * RING;
  for (const sector of SECTORS[from]) {
    const middle = facingOf(actor) + sector.middle;
    const arc = (sector.width / TAU) * 360;
    const wedge = { x, y, directionX: Math.cos(middle), directionY: Math.sin(middle), arc, stops: STOPS.sight };
    const rim = rimOf(frame.tiles, { ...wedge, reach: ring + OPEN_REACH }, bounds);
    const left = rimOf(frame.tiles, { ...wedge, reach: lerp(ring + OPEN_REACH, unit.radius, unit.progress) }, bounds);
    pen.fan(x, y, rim, COLORS.opening, 0.14 * presence);
    pen.fan(x, y, left, COLORS.opening, 0.36 * presence);
    pen.edgedPath(from === 'all' ? rim : [x, y, ...rim, x, y], 0.06, COLORS.opening, presence);
    const inward = (flickerTime / 500) % 1;
    for (const turn of spreadOver({ ...sector, middle }, 0.62)) {
      const [dx, dy] = [Math.cos(turn), Math.sin(turn)];
      const room = frame.tiles.reach(x, y, dx, dy, ring + OPEN_REACH, STOPS.sight);
      for (const row of [1, 2]) {
        const out = ring + (row - inward) * OPEN_REACH * 0.42;
        if (out < room)
          pen.sprite(MARKS.chevron, x + dx * out, y + dy * out, turn + Math.PI, 1, presence, COLORS.opening);
      }
    }
  }
}

function drawComingOpening({ pen }: RenderContext, actor: Actor, from: Aspect): void {
  const { x, y, unit, presence } = actor;
  const out = unit.radius * RING + 0.35;
  for (const sector of SECTORS[from]) {
    const middle = facingOf(actor) + sector.middle;
    for (const turn of spreadOver({ ...sector, middle }, 0.3))
      pen.edgedPath(arcPoints(x, y, out, turn - 0.08, 0.16), 0.08, COLORS.opening, presence);
    pen.sprite(MARKS.opening, x + Math.cos(middle) * out, y + Math.sin(middle) * out, 0, 0.75, presence * 0.85);
  }
}

export function drawOpenings(context: RenderContext): void {
  const coming = new Map(context.visible.cards.map(({ unit, area, opens }) => [unit, area && opens]));
  for (const actor of shownWhere(context, ({ unit }) => Boolean(unit.opening ?? coming.get(unit.id)))) {
    const opens = coming.get(actor.unit.id);
    if (actor.unit.opening) drawOpenGround(context, actor, actor.unit.opening.from);
    else if (opens) drawComingOpening(context, actor, opens.from);
  }
}

function drawPlates({ pen, time }: RenderContext, actor: Actor): void {
  const { x, y, unit, presence } = actor;
  const ring = unit.radius * RING;
  const wide = (ring * PLATE_WIDTH) / (MARKS.plate.height * 0.88);
  const clang = fading(time - actor.parriedAt, CLANG_MS);
  for (const turn of platesOf(unit)) {
    const angle = facingOf(actor) + turn;
    const [plateX, plateY] = [x + Math.cos(angle) * ring, y + Math.sin(angle) * ring];
    pen.stretched(MARKS.plate, plateX, plateY, angle, wide * (1 + clang * 0.5), wide, presence);
  }
}

/** A target on each open side of the body, in a ring that runs out. */
function drawTargets({ pen, markSize }: RenderContext, actor: Actor, from: Aspect): void {
  const { unit, presence } = actor;
  const out = from === 'all' ? 0 : unit.radius * 0.95;
  for (const { middle } of SECTORS[from]) {
    const angle = facingOf(actor) + middle;
    const [x, y] = [actor.x + Math.cos(angle) * out, actor.y + Math.sin(angle) * out];
    pen.sprite(GLOW, x, y, 0, unit.radius * 2.4, presence * 0.6, COLORS.opening);
    pen.sprite(MARKS.opening, x, y, 0, markSize, presence);
    pen.edgedPath(arcPoints(x, y, 0.4 * markSize, -TAU / 4, (1 - unit.progress) * TAU), 0.09, COLORS.white, presence);
  }
}

/** Over the bodies. A person's front is the shield in its hand. */
export function drawGuards(context: RenderContext): void {
  for (const actor of shownWhere(context, ({ unit }) => unit.opening !== null || unit.guardArc > 0)) {
    const { opening, look, picture } = actor.unit;
    if (!holdsShield(look) || context.picture(picture, 1)) drawPlates(context, actor);
    if (opening) drawTargets(context, actor, opening.from);
  }
}
