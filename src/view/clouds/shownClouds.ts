import { STOPS } from '../../content/tiles.ts';
import type { CloudView, TileView } from '../../sim/frame/frame.ts';
import { clamp, isNear, mostCentral } from '../maths.ts';
import type { RenderContext } from '../renderContext.ts';
import { circleAt, rimOf } from '../sight/reach.ts';

const THINNING_TICKS = 180;
const GOLDEN_ANGLE = 2.39996;
/** An outline costs hundreds of rays and may fill the screen, so of more clouds than this only the nearest get one. */
const MAX_OUTLINED = 24;
/** A fire no wider than this, such as a crate's, is drawn with no outline. */
const SMALL_FIRE = 1.25;

export interface ShownCloud {
  readonly cloud: CloudView;
  /** Empty for a small fire. */
  readonly rim: number[];
  /** 1 until its last seconds, in which it thins. */
  readonly density: number;
}

export function cloudsInView({ visible, frame, bounds }: RenderContext): ShownCloud[] {
  const near = visible.clouds.filter(({ x, y, radius }) => isNear(bounds, x, y, radius));
  const isSmallFire = ({ spec, radius }: CloudView) => spec.look === 'fire' && radius <= SMALL_FIRE;
  const outlined = mostCentral(
    near.filter((cloud) => !isSmallFire(cloud)),
    bounds,
    MAX_OUTLINED,
  );
  return [...outlined, ...near.filter(isSmallFire)].map((cloud) => ({
    cloud,
    rim: isSmallFire(cloud) ? [] : rimOf(frame.tiles, circleAt(cloud.x, cloud.y, cloud.radius, STOPS.gas), bounds),
    density: 0.12 + 0.88 * clamp(cloud.ticksLeft / THINNING_TICKS),
  }));
}

/** One of `count` places that are spread evenly over a cloud, and how far it is from a wall or the edge beyond it. */
export function spotIn(tiles: TileView, cloud: CloudView, index: number, count: number, share: number, turn = 0) {
  const angle = index * GOLDEN_ANGLE + (cloud.key % 7) + turn;
  const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
  const out = cloud.radius * share * Math.sqrt((index + 0.3) / count);
  const room = tiles.reach(cloud.x, cloud.y, dx, dy, cloud.radius, STOPS.gas) - out;
  return { x: cloud.x + dx * out, y: cloud.y + dy * out, room };
}
