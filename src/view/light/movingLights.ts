import type { Point } from '../../content/vocabulary.ts';
import type { CloudView } from '../../sim/frame/frame.ts';
import { clamp, fading, isNear, mostCentral } from '../maths.ts';
import type { FullPen } from '../paint/compositor.ts';
import type { Points } from '../paint/pen.ts';
import { artIn } from '../paint/sprites.ts';
import { COLORS, mix, NAMED_COLORS } from '../palette.ts';
import type { RenderContext } from '../renderContext.ts';
import { litRim } from './litRim.ts';

const ART = artIn('light', ['pool', 'beam']);
const TORCH = { color: 0xf0f4ff, radius: 5, alpha: 0.5 };
/** `length` is that of its picture. */
const BEAM = { color: 0xfffaea, reach: 13, arc: 58, length: 2 };
const MUZZLE = { color: 0xffdc9c, radius: 5.5, ms: 130 };
const FIRELIGHT = 0xffbe78;
const BLAST_MS = 700;
const CLOUD_FADE_TICKS = { in: 12, out: 180 };
/** What lights up whoever is seen and whatever can be picked up. It is too small to need shadows. */
const GLINT = { color: 0xe4e8f8, radius: 1.3, alpha: 0.6 };
/** How many of each sort shine at once. */
const MOST = { torches: 4, clouds: 8, muzzles: 4, glints: 48 } as const;

const MAX_RIMS = 200;

/** How far a cloud or a blast of some radius shines. */
const reachOf = (radius: number) => radius * 1.9 + 3;

export interface Blast {
  readonly at: Point;
  readonly radius: number;
  readonly color: number;
  readonly born: number;
}

/** The light of the squad, clouds, guns and blasts. One that stands still keeps its shadows from the last frame. */
export class MovingLights {
  private readonly rims = new Map<string, Points>();
  private version = -1;

  /** What keeps the game readable. It is dimmer than a lamp, so it goes under them. */
  drawCarried(pen: FullPen, context: RenderContext, strength: number): void {
    const { visible, bounds } = context;
    const standing = visible.squad.flatMap(({ actor }) => (actor.unit.down ? [] : actor));
    for (const { x, y } of mostCentral(standing, bounds, MOST.torches))
      this.shine(pen, context, x, y, TORCH.radius, TORCH.color, TORCH.alpha * strength);
    let left = MOST.glints;
    const glint = (x: number, y: number, size: number, alpha: number) => {
      if (isNear(bounds, x, y, 1) && left-- > 0)
        pen.sprite(ART.pool, x, y, 0, GLINT.radius * size, GLINT.alpha * alpha * strength, GLINT.color);
    };
    for (const { x, y, category } of visible.things) glint(x, y, category === 'exit' ? 1.6 : 1, 1.5);
    for (const { at } of visible.switches) glint(at[0], at[1], 1, 1);
    for (const { x, y, presence, unit } of visible.actors)
      if (presence > 0 && !unit.down) glint(x, y, Math.max(1, unit.radius * 2), presence);
  }

  /** The steered survivor lights the way ahead. */
  drawBeam(pen: FullPen, { visible, frame }: RenderContext, strength: number): void {
    const actor = visible.actor(frame.steered);
    if (!actor || actor.unit.down) return;
    const { x, y, angle } = actor;
    const cone = { x, y, angle, size: BEAM.reach / BEAM.length, alpha: strength, tint: BEAM.color };
    pen.clipped(ART.beam, cone, litRim(frame.tiles, x, y, BEAM.reach, angle, BEAM.arc));
  }

  drawBright(pen: FullPen, context: RenderContext, blasts: readonly Blast[], strength: number): void {
    const { visible, bounds, time, flashes, flickerTime } = context;
    const glows = ({ spec, x, y, radius }: CloudView) => spec.look !== 'smoke' && isNear(bounds, x, y, reachOf(radius));
    for (const cloud of mostCentral(visible.clouds.filter(glows), bounds, MOST.clouds)) {
      const { spec, x, y, radius, age, ticksLeft, key } = cloud;
      const isFire = spec.look === 'fire';
      const color = isFire && spec.color === 'orange' ? FIRELIGHT : mix(NAMED_COLORS[spec.color], COLORS.white, 0.55);
      const dance = isFire ? Math.sin(flickerTime / 90 + key) * Math.sin(flickerTime / 210) * 0.1 : 0;
      const alpha = clamp(Math.min(age / CLOUD_FADE_TICKS.in, ticksLeft / CLOUD_FADE_TICKS.out)) * (0.9 + dance);
      this.shine(pen, context, x, y, reachOf(radius), color, alpha * strength);
    }
    for (const { at, radius, color, born } of blasts) {
      const alpha = fading(time - born, BLAST_MS) * (flashes ? 1.4 : 0.35);
      this.shine(pen, context, at[0], at[1], reachOf(radius), mix(color, COLORS.white, 0.55), alpha * strength);
    }
    let left = flickerTime === 0 ? 0 : MOST.muzzles;
    for (const { x, y, unit, firedAt, presence } of visible.actors) {
      const flash = fading(time - firedAt, MUZZLE.ms) * presence;
      // A silenced gun and a dart give little light.
      if (flash > 0 && unit.weapon && left-- > 0)
        this.shine(pen, context, x, y, MUZZLE.radius, MUZZLE.color, flash * clamp(unit.weapon.noise / 24) * strength);
    }
  }

  private shine(
    pen: FullPen,
    { frame: { tiles } }: RenderContext,
    x: number,
    y: number,
    radius: number,
    tint: number,
    alpha: number,
  ): void {
    if (alpha <= 0) return;
    if (tiles.version !== this.version || this.rims.size > MAX_RIMS) this.rims.clear();
    this.version = tiles.version;
    const key = `${x} ${y} ${radius}`;
    const rim = this.rims.get(key) ?? litRim(tiles, x, y, radius);
    this.rims.set(key, rim);
    pen.clipped(ART.pool, { x, y, angle: 0, size: radius, alpha: Math.min(1, alpha), tint }, rim);
  }
}
