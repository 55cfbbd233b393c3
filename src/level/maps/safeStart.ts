// Sees to it that nobody opens fire on the squad before the player has moved.
import type { Catalog } from '../../content/catalog.ts';
import { SENSES } from '../../content/rules.ts';
import { STOPS, TILE_KINDS } from '../../content/tiles.ts';
import type { Point } from '../../content/vocabulary.ts';
import { labelOf, sideOf } from '../checks/checkedLevel.ts';
import type { Report } from '../report.ts';
import type { EntityData } from '../schema.ts';
import { showPoint } from '../text/words.ts';
import { rotationOf } from '../tiled/shapes.ts';
import { isStandable, type TileGrid } from '../tileGrid.ts';

const MOST_SURVIVORS = 8;
/** Allows for the width of a body, in degrees and in tiles. */
const SLACK = { cone: 10, reach: 0.4 };
const FACINGS = [0, 45, 90, 135, 180, 225, 270, 315];
const FARTHEST_MOVE = 12;
const MOST_MOVED = 200;

const distanceBetween = ([ax, ay]: Point, [bx, by]: Point) => Math.sqrt((ax - bx) * (ax - bx) + (ay - by) * (ay - by));

function isInView(map: TileGrid, from: Point, to: Point): boolean {
  const steps = Math.ceil(distanceBetween(from, to) * 2);
  for (let step = 1; step < steps; step++) {
    const at: Point = [from[0] + ((to[0] - from[0]) * step) / steps, from[1] + ((to[1] - from[1]) * step) / steps];
    if (TILE_KINDS[map.tileAt(at)].stops & STOPS.sight) return false;
  }
  return true;
}

/** Gives whether an enemy would notice the squad, from a place and with a facing. */
function watchOf(enemy: EntityData, squad: readonly Point[], map: TileGrid, catalog: Catalog) {
  const { sight, viewCone, radius } = { ...catalog.units.byKind.get(enemy.kind), ...enemy };
  const [edge] = rotationOf(Math.min(180, (viewCone ?? 0) / 2 + SLACK.cone));
  return (at: Point, facing: number) =>
    squad.some((survivor) => {
      const distance = distanceBetween(at, survivor);
      if (distance > (sight ?? 0) + SLACK.reach) return false;
      const [cos, sin] = rotationOf(facing);
      const isAhead = (survivor[0] - at[0]) * cos + (survivor[1] - at[1]) * sin >= edge * distance - 1e-9;
      return (isAhead || distance < (radius ?? 0) + SLACK.reach + SENSES.touch - 0.01) && isInView(map, at, survivor);
    });
}

/** The nearest tiles that can be walked to from a place, nearest first. */
function tilesNear(map: TileGrid, at: Point): Point[] {
  const seen = new Set([map.cellAt(at) ?? 0]);
  const enter = (cell: number) =>
    !seen.has(cell) &&
    isStandable(map.kinds[cell]) &&
    distanceBetween(map.centerOf(cell), at) <= FARTHEST_MOVE &&
    !!seen.add(cell);
  return map.spread([...seen], enter).map((cell) => map.centerOf(cell));
}

/** Turns away each enemy that would see the squad at once, and moves one for whom that is not enough. */
export function makeStartSafe(entities: readonly EntityData[], map: TileGrid, catalog: Catalog, report: Report): void {
  const squad = entities
    .filter((entity) => sideOf(catalog, entity) === 'squad')
    .slice(0, MOST_SURVIVORS)
    .map(({ at }) => at);
  const turned: EntityData[] = [];
  let moved = 0;
  for (const enemy of entities) {
    if (sideOf(catalog, enemy) !== 'enemy' || enemy.ai === 'off') continue;
    const notices = watchOf(enemy, squad, map, catalog);
    if (!notices(enemy.at, enemy.facing ?? 0)) continue;
    if (enemy.facing !== undefined) {
      report.warn(
        report.placeOf(enemy),
        `${labelOf(enemy)} sees the squad from the start; change its "facing", or move it`,
        enemy.at,
      );
      continue;
    }
    const calmFacing = (at: Point) => {
      const away = (facing: number) =>
        (at[0] - squad[0][0]) * rotationOf(facing)[0] + (at[1] - squad[0][1]) * rotationOf(facing)[1];
      return FACINGS.toSorted((a, b) => away(b) - away(a)).find((facing) => !notices(at, facing));
    };
    const isMoved = calmFacing(enemy.at) === undefined;
    const at = isMoved
      ? (++moved <= MOST_MOVED ? tilesNear(map, enemy.at) : []).find((tile) => calmFacing(tile) !== undefined)
      : enemy.at;
    if (!at) continue;
    if (isMoved)
      report.warn(
        report.placeOf(enemy),
        `${labelOf(enemy)} was too near the start, and is moved to ${showPoint(at)}`,
        at,
      );
    else turned.push(enemy);
    Object.assign(enemy, { at, facing: calmFacing(at) });
  }
  const [first] = turned;
  if (!first) return;
  const who =
    turned.length > 1
      ? `${turned.length} enemies who would see the start are`
      : `${labelOf(first)} would see the start, and is`;
  report.warn(report.placeOf(first), `${who} turned away from it; a "facing" property chooses`, first.at);
}
