import { TICKS_PER_SECOND } from '../../content/vocabulary.ts';
import type { Frame, ThingView } from '../../sim/frame/frame.ts';
import { isNear } from '../maths.ts';
import type { Moment } from '../moment.ts';
import { art, artIn, type Sprite } from '../paint/sprites.ts';
import { COLORS, colorOfEffect } from '../palette.ts';
import { blinks } from './grenades.ts';

const MARKS = artIn('marks', ['plate', 'pointer']);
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

/** The nearest things that the objectives still ask for: pickups first, and the exit once all else is done. */
function goalsOf(frame: Frame): ThingView[] {
  const open = frame.objectives().flatMap(({ met, objective }) => (met ? [] : objective.type));
  const steered = frame.unit(frame.steered);
  const wantsExit = open.length > 0 && open.every((type) => type === 'exit');
  if (!steered || !(wantsExit || open.includes('collect'))) return [];
  const distanceOf = ({ x, y }: ThingView) => Math.hypot(x - steered.x, y - steered.y);
  return frame
    .thingsIn({ left: -1, top: -1, right: frame.tiles.width, bottom: frame.tiles.height })
    .filter(({ category, wanted }) => (wantsExit ? category === 'exit' : wanted && category !== 'exit'))
    .sort((a, b) => distanceOf(a) - distanceOf(b))
    .slice(0, wantsExit ? 1 : MAX_GOALS);
}

export class Pointers {
  private goals: readonly ThingView[] = [];
  private listedAt = Number.NEGATIVE_INFINITY;

  draw(moment: Moment): void {
    const { frame, cast, bounds, shot } = moment;
    if (shot.freeCamera || frame.outcome !== 'running') return;
    // This looks through the whole level, so it is done only now and then.
    if (Math.abs(frame.tick - this.listedAt) >= TICKS_PER_SECOND / 2) {
      this.goals = goalsOf(frame);
      this.listedAt = frame.tick;
    }
    for (const { x, y, look, category } of this.goals) {
      const color = category === 'exit' ? COLORS.squad : COLORS.caution;
      if (!isNear(bounds, x, y)) drawPointer(moment, art(`items/${look}`), x, y, color);
    }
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
}
