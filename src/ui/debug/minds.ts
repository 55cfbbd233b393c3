import { STOPS } from '../../content/tiles.ts';
import type { Point } from '../../content/vocabulary.ts';
import { type Frame, hasStatusThat, type Mood, statusesShown, type UnitDetail } from '../../sim/frame/frame.ts';
import type { View } from '../../view/view.ts';

export type Projection = Pick<View, 'toScreen' | 'toWorld'>;

const MOOD_COLORS: Record<Mood, string> = {
  calm: '#c9d3dd',
  suspicious: '#f4d03f',
  alert: '#ff6363',
  fleeing: '#c9a0ff',
  routed: '#ffffff',
  wounded: '#f28c28',
};
const SQUAD_COLOR = '#5cc2ff';
const DEGREES_PER_RAY = 4;
/** In a riot, more cones than this would only paint the screen over. */
const MAX_UNITS = 60;

/** What a unit can see: its cone, cut short by walls. */
function viewCone({ tiles }: Frame, { x, y, facingX, facingY, sight, viewCone: degrees }: UnitDetail): Point[] {
  const rays = Math.max(1, Math.ceil(degrees / DEGREES_PER_RAY));
  const rim = Array.from({ length: rays + 1 }, (_, ray): Point => {
    const angle = Math.atan2(facingY, facingX) + ((ray / rays - 0.5) * degrees * Math.PI) / 180;
    const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
    const reach = tiles.reach(x, y, dx, dy, sight, STOPS.sight);
    return [x + dx * reach, y + dy * reach];
  });
  return [[x, y], ...rim, [x, y]];
}

function unitsOnScreen(frame: Frame, view: Projection): UnitDetail[] {
  const [left, top] = view.toWorld([0, 0]);
  const [right, bottom] = view.toWorld([innerWidth, innerHeight]);
  const offCenter = ({ x, y }: { x: number; y: number }) => Math.hypot(2 * x - left - right, 2 * y - top - bottom);
  return frame
    .unitsIn({ left, top, right, bottom })
    .filter(({ down }) => !down)
    .sort((a, b) => offCenter(a) - offCenter(b))
    .slice(0, MAX_UNITS)
    .flatMap(({ id }) => frame.detail(id) ?? []);
}

/** Draws each unit's path, view cone and mood, seen by the squad or not. `pen` works in page coordinates. */
export function drawMinds(pen: CanvasRenderingContext2D, frame: Frame, view: Projection): void {
  const trace = (points: readonly Point[]) => {
    pen.beginPath();
    for (const point of points) pen.lineTo(...view.toScreen(point));
  };
  pen.font = '12px monospace';
  pen.textAlign = 'center';

  for (const unit of unitsOnScreen(frame, view)) {
    const isSurvivor = unit.side === 'squad';
    const color = isSurvivor ? SQUAD_COLOR : MOOD_COLORS[unit.mood];
    if (!isSurvivor && !hasStatusThat(frame.catalog, unit, 'blind')) {
      trace(viewCone(frame, unit));
      Object.assign(pen, { fillStyle: `${color}0f`, strokeStyle: `${color}55`, lineWidth: 1 });
      pen.fill();
      pen.stroke();
    }

    Object.assign(pen, { fillStyle: color, strokeStyle: color, lineWidth: 2 });
    trace([[unit.x, unit.y], ...unit.route]);
    pen.stroke();
    for (const [x, y] of unit.route.map((corner) => view.toScreen(corner))) pen.fillRect(x - 3, y - 3, 6, 6);

    const mind = isSurvivor ? unit.order : `${unit.id} ${unit.follower ?? unit.mood}`;
    const label = [mind, ...statusesShown(frame.catalog, unit).map(({ spec }) => spec.name)].join(', ');
    const under = view.toScreen([unit.x, unit.y + unit.radius + 0.5]);
    Object.assign(pen, { strokeStyle: '#000', lineWidth: 3 });
    pen.strokeText(label, ...under);
    pen.fillText(label, ...under);
  }
}
