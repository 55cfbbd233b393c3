import { type Catalog, categoryOf, withStats } from '../../content/catalog.ts';
import { sideOf } from '../../level/checks/checkedLevel.ts';
import type { EntityData } from '../../level/schema.ts';
import { Figure, restingPose } from '../../view/figures/figure.ts';
import { drawUnit, sizeOf } from '../../view/figures/unit.ts';
import { isNear } from '../../view/maths.ts';
import { art, findArt } from '../../view/paint/sprites.ts';
import { COLORS } from '../../view/palette.ts';
import type { Box } from '../model/grid.ts';
import { LEGIBLE_TILE } from './ground.ts';
import type { MapPen } from './pen.ts';

const MOST_FIGURES = 600;

export const radians = (degrees = 0): number => (degrees * Math.PI) / 180;

/** The name of a kind's picture. */
export function lookOf({ units, props, weapons, grenades }: Catalog, kind: string): string {
  return [units, props, weapons, grenades].map(({ byKind }) => byKind.get(kind)?.look).find(Boolean) ?? kind;
}

function colorOf(catalog: Catalog, entity: EntityData): number {
  const side = sideOf(catalog, entity);
  return side ? (side === 'squad' ? COLORS.squad : COLORS.danger) : COLORS.caution;
}

export function drawEntity(pen: MapPen, catalog: Catalog, entity: EntityData, alpha = 1): void {
  const { kind, at, count = 1 } = entity;
  const [x, y] = at;
  const unit = catalog.units.byKind.get(kind);
  if (unit) {
    const { look, radius, weapon, mask } = withStats(unit, entity);
    const figure = Object.assign(new Figure(pen), { alpha });
    pen.sprite(art('marks/ring'), x, y, 0, radius * 2 + 0.35, alpha * 0.8, colorOf(catalog, entity));
    figure.place(x, y, radians(entity.facing), sizeOf(look, radius));
    drawUnit(figure, { ...restingPose(look), masked: mask, weapon: catalog.weapons.byKind.get(weapon)?.look ?? null });
    return;
  }
  const category = categoryOf(catalog, kind);
  const picture = category && findArt(`items/${lookOf(catalog, kind)}`);
  if (!picture) return pen.tag(`${kind}?`, x, y, COLORS.white);
  if (category !== 'exit') pen.sprite(art('effects/shadow'), x, y + 0.06, 0, 1.15, alpha);
  pen.sprite(picture, x, y, category === 'weapon' ? -0.35 : 0, category === 'exit' ? 0.85 : 1.05, alpha);
  if (count > 1) pen.tag(String(count), x + 0.35, y + 0.35, COLORS.white);
}

/** From afar, or in a great crowd, each is a dot in the color of its side. */
export function drawCast(pen: MapPen, catalog: Catalog, cast: readonly EntityData[], view: Box): void {
  const shown = cast.filter(({ at }) => isNear(view, at[0], at[1], 2));
  if (1 / pen.pixel >= LEGIBLE_TILE && shown.length <= MOST_FIGURES) {
    for (const entity of shown) drawEntity(pen, catalog, entity);
    return;
  }
  const side = Math.max(0.7, pen.pixel * (shown.length > MOST_FIGURES ? 2 : 5));
  for (const entity of shown) {
    pen.rect(entity.at[0] - side / 2, entity.at[1] - side / 2, side, side, colorOf(catalog, entity), 1);
  }
}
