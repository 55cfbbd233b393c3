import { TICKS_PER_SECOND } from '../../content/vocabulary.ts';
import type { Frame, Placed, ThingView, UnitView } from '../../sim/frame/frame.ts';
import { isNear } from '../maths.ts';
import type { Moment } from '../moment.ts';
import { art, artIn, type Sprite } from '../paint/sprites.ts';
import { COLORS, colorOfEffect } from '../palette.ts';
import { blinks } from './grenades.ts';

const MARKS = artIn('marks', ['plate', 'pointer', 'target']);
const MAX_GOALS = 3;

/** Points at something off screen. Pointers ride an oval, which keeps them clear of the panels in the corners. */
function drawPointer(
  { pen, bounds, markSize }: Moment,
  icon: Sprite,
  x: number,
  y: number,
  color: number,
  size = 1,
): void {
  const [centerX, centerY] = [(bounds.left + bounds.right) / 2, (bounds.top + bounds.bottom) / 2];
  const [dx, dy] = [x - centerX, y - centerY];
  const share = 1 / Math.hypot(dx / ((bounds.right - centerX) * 0.8), dy / ((bounds.bottom - centerY) * 0.76));
  const [atX, atY] = [centerX + dx * share, centerY + dy * share];
  const angle = Math.atan2(dy, dx);
  const scale = markSize * size;
  pen.sprite(MARKS.plate, atX, atY, 0, scale * 1.1, 1, color);
  pen.sprite(icon, atX, atY, 0, (scale * 0.55) / Math.max(icon.width, icon.height));
  pen.sprite(
    MARKS.pointer,
    atX + Math.cos(angle) * 0.58 * scale,
    atY + Math.sin(angle) * 0.58 * scale,
    angle,
    scale,
    1,
    color,
  );
}

const wholeLevel = ({ tiles }: Frame) => ({ left: -1, top: -1, right: tiles.width, bottom: tiles.height });

function nearestFirst<Place extends Placed>(frame: Frame, places: Place[]): Place[] {
  const steered = frame.unit(frame.steered);
  const distanceOf = ({ x, y }: Placed) => (steered ? Math.hypot(x - steered.x, y - steered.y) : 0);
  return places.sort((a, b) => distanceOf(a) - distanceOf(b));
}

/** The enemies that the objectives name, or the last few of all, so that nobody has to comb an empty level. */
function targetsOf(frame: Frame): UnitView[] {
  const units = frame.objectives().flatMap(({ met, left, objective }) => {
    if (met || objective.type !== 'eliminate') return [];
    if (objective.ids) return objective.ids.flatMap((id) => frame.unit(id) ?? []);
    return left <= MAX_GOALS && frame.tally.enemiesDown > 0 ? frame.unitsIn(wholeLevel(frame)) : [];
  });
  return nearestFirst(
    frame,
    units.filter(({ side, down }) => side === 'enemy' && !down),
  );
}

/** The nearest things that the objectives still ask for: pickups first, and the exit once all else is done. */
function goalsOf(frame: Frame): ThingView[] {
  const open = frame.objectives().flatMap(({ met, objective }) => (met ? [] : objective.type));
  const wantsExit = open.length > 0 && open.every((type) => type === 'exit');
  if (!wantsExit && !open.includes('collect')) return [];
  const things = frame
    .thingsIn(wholeLevel(frame))
    .filter(({ category, wanted }) => (wantsExit ? category === 'exit' : wanted && category !== 'exit'));
  return nearestFirst(frame, things).slice(0, wantsExit ? 1 : MAX_GOALS);
}

export class Pointers {
  private goals: readonly ThingView[] = [];
  private targets: readonly UnitView[] = [];
  private listedAt = Number.NEGATIVE_INFINITY;

  draw(moment: Moment): void {
    const { frame, cast, bounds, shot } = moment;
    if (shot.freeCamera || frame.outcome !== 'running') return;
    // This looks through the whole level, so it is done only now and then.
    if (Math.abs(frame.tick - this.listedAt) >= TICKS_PER_SECOND / 2) {
      this.goals = goalsOf(frame);
      this.targets = targetsOf(frame);
      this.listedAt = frame.tick;
    }
    for (const { x, y, look, category } of this.goals) {
      const color = category === 'exit' ? COLORS.squad : COLORS.caution;
      if (!isNear(bounds, x, y)) drawPointer(moment, art(`items/${look}`), x, y, color);
    }
    this.drawTargets(moment);
    for (const { x, y, spec, fuse, landing } of cast.grenades) {
      if (isNear(bounds, x, y) || !isNear(bounds, ...landing, spec.radius)) continue;
      drawPointer(
        moment,
        art(`items/${spec.look}`),
        x,
        y,
        colorOfEffect(spec),
        fuse !== null && blinks(fuse) ? 1.3 : 1.1,
      );
    }
  }

  /** A target in sight wears a mark. With none in sight, a pointer gives the way to the nearest, but not its place. */
  private drawTargets(moment: Moment): void {
    const { pen, cast, bounds, markSize } = moment;
    let anyInSight = false;
    for (const { id } of this.targets) {
      const actor = cast.actor(id);
      if (!actor?.unit.seen || actor.unit.down || !isNear(bounds, actor.x, actor.y)) continue;
      anyInSight = true;
      if (!actor.unit.monster)
        pen.sprite(MARKS.target, actor.x, actor.y + actor.unit.radius + 0.4 * markSize, 0, 0.8 * markSize);
    }
    const [nearest] = this.targets;
    if (nearest && !anyInSight) drawPointer(moment, MARKS.target, nearest.x, nearest.y, COLORS.caution);
  }
}
