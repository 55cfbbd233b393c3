import { type Catalog, categoryOf, factionNamed, thingNamed, withStats } from '../../content/catalog.ts';
import type { UnitKind } from '../../content/schema.ts';
import type { Point } from '../../content/vocabulary.ts';
import { sideOf } from '../../level/checks/checkedLevel.ts';
import type { EntityData } from '../../level/schema.ts';
import { Figure, restingPose } from '../../view/figures/figure.ts';
import { PICTURE_WIDTH } from '../../view/figures/pictured.ts';
import { drawUnit, sizeOf } from '../../view/figures/unit.ts';
import { wearsInsignia } from '../../view/insignia.ts';
import { isNear } from '../../view/maths.ts';
import { art, findArt } from '../../view/paint/sprites.ts';
import { COLORS, NAMED_COLORS } from '../../view/palette.ts';
import type { Box } from '../model/grid.ts';
import { LEGIBLE_TILE } from './ground.ts';
import type { MapPen } from './pen.ts';

const MOST_FIGURES = 600;
const SIDE_COLORS = { squad: COLORS.squad, enemy: COLORS.danger, neutral: COLORS.white };

export const radians = (degrees = 0): number => (degrees * Math.PI) / 180;

function colorOf(catalog: Catalog, entity: EntityData): number {
  const side = sideOf(catalog, entity);
  return side ? SIDE_COLORS[side] : COLORS.caution;
}

/** Its ring tells its side, and its badge its faction. */
function drawUnitAt(pen: MapPen, catalog: Catalog, entity: EntityData, unit: UnitKind, alpha: number): void {
  const { look, radius, weapon, mask, picture, faction: factionName } = withStats(unit, entity);
  const [[x, y], angle] = [entity.at, radians(entity.facing)];
  const faction = factionNamed(catalog, factionName);
  pen.sprite(art('marks/ring'), x, y, 0, radius * 2 + 0.35, alpha * 0.8, SIDE_COLORS[faction.side]);
  if (!pen.ownPicture(catalog.pictures.get(picture), x, y, angle, radius * PICTURE_WIDTH, alpha)) {
    const figure = Object.assign(new Figure(pen), { alpha });
    figure.place(x, y, angle, sizeOf(look, radius));
    drawUnit(figure, { ...restingPose(look), masked: mask, weapon: catalog.weapons.byKind.get(weapon)?.look ?? null });
  }
  if (!wearsInsignia(faction)) return;
  pen.sprite(
    art(`marks/badge-${faction.badge}`),
    x - radius - 0.1,
    y - radius - 0.1,
    0,
    1,
    alpha,
    NAMED_COLORS[faction.color],
  );
}

export function drawEntity(pen: MapPen, catalog: Catalog, entity: EntityData, alpha = 1): void {
  const { kind, at, count = 1 } = entity;
  const [x, y] = at;
  const unit = catalog.units.byKind.get(kind);
  if (unit) return drawUnitAt(pen, catalog, entity, unit, alpha);
  const [category, thing] = [categoryOf(catalog, kind), thingNamed(catalog, kind)];
  const picture = category && findArt(`items/${thing?.look ?? kind}`);
  if (!picture) return pen.tag(`${kind}?`, x, y, COLORS.white);
  if (category !== 'exit') pen.sprite(art('effects/shadow'), x, y + 0.06, 0, 1.15, alpha);
  if (
    !pen.ownPicture(
      thing && catalog.pictures.get(thing.picture),
      x,
      y,
      0,
      Math.max(picture.width, picture.height),
      alpha,
    )
  ) {
    pen.sprite(picture, x, y, category === 'weapon' ? -0.35 : 0, category === 'exit' ? 0.85 : 1.05, alpha);
  }
  if (count > 1) pen.tag(String(count), x + 0.35, y + 0.35, COLORS.white);
}

export function drawFitting(pen: MapPen, fitting: 'lock' | 'switch', [x, y]: Point, alpha = 1): void {
  if (fitting === 'lock') return pen.sprite(art('marks/padlock'), x, y, 0, 1.3, alpha, COLORS.caution);
  pen.sprite(art('tiles/switch'), x, y, 0, 1, alpha);
  pen.sprite(art('tiles/lever'), x, y, Math.PI, 1, alpha);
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
