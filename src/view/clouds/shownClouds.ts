import type { CloudView } from '../../sim/frame/frame.ts';
import { TICK_MS } from '../clock.ts';
import { clamp, isNear, mostCentral } from '../maths.ts';
import type { RenderContext } from '../renderContext.ts';
import { Airflow } from './airflow.ts';
import { type Puff, puffsIn } from './puffs.ts';
import { CloudShape } from './shape.ts';

const THINNING_TICKS = 180;
const SWELLING_MS = 380;
/** A shape costs a thousand rays and may fill the screen, so of more clouds than this only the nearest get one. */
const MAX_SHAPED = 24;
/** A fire no wider than this, such as a crate's, has no shape. */
const SMALL_FIRE = 1.25;
/** Puffs in one cloud, and on screen at once. */
const PUFFS = { high: { each: 72, all: 220 }, low: { each: 30, all: 72 } } as const;
const PUFFS_PER_TILE = 1.1;
/** A longer frame would throw the puffs off their paths. */
const LONGEST_STEP_MS = 70;
const REDUCED_PACE = 0.25;

export interface ShownCloud {
  readonly cloud: CloudView;
  /** Null for a small fire. */
  readonly shape: CloudShape | null;
  readonly puffs: readonly Puff[];
  /** From 0 to 1: how far it has billowed out. It does all that it does from its first tick. */
  readonly swell: number;
  /** 1 until its last seconds, in which it thins. */
  readonly density: number;
}

export type ShapedCloud = ShownCloud & { readonly shape: CloudShape };

export const isShaped = (shown: ShownCloud): shown is ShapedCloud => shown.shape !== null;

const isSmallFire = ({ spec, radius }: CloudView) => spec.look === 'fire' && radius <= SMALL_FIRE;

/** Keeps the shape and the puffs of each cloud in view, and moves them with the air. */
export class Atmosphere {
  readonly air = new Airflow();
  private readonly kept = new Map<number, { shape: CloudShape; puffs: Puff[] }>();
  private time = 0;

  /** Moves the air on to this frame. */
  cloudsInView(context: RenderContext): ShownCloud[] {
    const { visible, bounds, time, lowQuality, reducedMotion } = context;
    const elapsed = clamp(time - this.time, 0, LONGEST_STEP_MS) * (reducedMotion ? REDUCED_PACE : 1);
    this.time = time;
    const near = visible.clouds.filter(({ x, y, radius }) => isNear(bounds, x, y, radius + 1));
    const large = mostCentral(
      near.filter((cloud) => !isSmallFire(cloud)),
      bounds,
      MAX_SHAPED,
    );
    for (const key of this.kept.keys()) if (!large.some((cloud) => cloud.key === key)) this.kept.delete(key);
    const bodies = large.map((cloud) => this.bodyOf(cloud, context));
    this.air.stir(visible.actors, reducedMotion ? [] : bodies.map(({ shape }) => shape), time);
    const { each, all } = PUFFS[lowQuality ? 'low' : 'high'];
    return [...large, ...near.filter(isSmallFire)].map((cloud, index) => {
      const body = bodies.at(index);
      const puffs = body?.puffs.slice(0, Math.min(each, all / large.length)) ?? [];
      if (body) for (const puff of puffs) puff.drift(body.shape, this.air, elapsed);
      return {
        cloud,
        shape: body?.shape ?? null,
        puffs,
        swell: 1 - (1 - clamp(((cloud.age + context.options.blend) * TICK_MS) / SWELLING_MS, 0.12)) ** 3,
        density: 0.12 + 0.88 * clamp(cloud.ticksLeft / THINNING_TICKS),
      };
    });
  }

  private bodyOf(cloud: CloudView, { frame: { tiles } }: RenderContext) {
    const known = this.kept.get(cloud.key);
    if (known?.shape.version === tiles.version) return known;
    const shape = new CloudShape(tiles, cloud);
    const count = Math.min(PUFFS.high.each, Math.ceil(9 + shape.area * PUFFS_PER_TILE));
    // A crate that breaks elsewhere must not make the cloud jump.
    const body = { shape, puffs: known?.shape.area === shape.area ? known.puffs : puffsIn(cloud, shape, count) };
    this.kept.set(cloud.key, body);
    return body;
  }
}
