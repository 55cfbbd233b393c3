// What the editor draws over the level: patrols, triggers, objectives, problems, the selection and the tool.

import { STOPS, TILE, TILE_KINDS } from '../../content/tiles.ts';
import type { Point } from '../../content/vocabulary.ts';
import { sideOf } from '../../level/checks/checkedLevel.ts';
import type { EntityData, LevelDocument } from '../../level/schema.ts';
import { arcPoints, isNear, TAU } from '../../view/maths.ts';
import { COLORS } from '../../view/palette.ts';
import { type Editor, namesOne, paints } from '../editor.ts';
import { HANDLE_RADIUS, handleAt, handlesOf } from '../handles.ts';
import { castOf, catalogOf, entityAt } from '../model/cast.ts';
import { type Box, boxOf, dab, tileAt, tileUnder } from '../model/grid.ts';
import { offerUnder } from '../press.ts';
import { drawEntity, drawFitting, radians } from './entities.ts';
import { drawLamp, drawOpenedPiece, drawPieceInHand } from './furniture.ts';
import { LEGIBLE_TILE } from './ground.ts';
import { inView } from './inView.ts';
import { drawMarks, TRIGGER } from './marks.ts';
import type { MapPen } from './pen.ts';

const SIGHT_STEP = 0.05;

const frameBox = (pen: MapPen, { left, top, right, bottom }: Box, color: number, alpha = 1, isDashed = false) =>
  pen.frame(left - 0.5, top - 0.5, right - left + 1, bottom - top + 1, color, alpha, isDashed);

function frameSpot(pen: MapPen, [x, y]: Point, color: number, radius = 0): void {
  const half = Math.max(0.5, radius + 0.15, pen.pixel * 5);
  pen.frame(x - half, y - half, half * 2, half * 2, color);
}

function drawPatrol(pen: MapPen, { at, patrol = [] }: EntityData, isSelected: boolean): void {
  if (patrol.length === 0) return;
  pen.line([...at, ...patrol.flat(), ...(patrol.length > 2 ? patrol[0] : [])], COLORS.fire, isSelected ? 1 : 0.5, true);
  if (isSelected) for (const [index, [x, y]] of patrol.entries()) pen.tag(String(index + 1), x, y, COLORS.fire);
}

/** What a calm enemy sees from its post. */
function drawSight(pen: MapPen, level: LevelDocument, enemy: EntityData & { sight: number; viewCone: number }): void {
  const { at, facing = 0, sight, viewCone } = enemy;
  const isClear = (point: Point) =>
    (TILE_KINDS[tileAt(level, tileUnder(point)) ?? TILE.wall].stops & STOPS.sight) === 0;
  const rim: number[] = [];
  for (let degrees = -viewCone / 2; degrees <= viewCone / 2; degrees++) {
    const [dx, dy] = [Math.cos(radians(facing + degrees)), Math.sin(radians(facing + degrees))];
    const along = (distance: number): Point => [at[0] + dx * distance, at[1] + dy * distance];
    let reach = 0;
    while (reach < sight && isClear(along(reach))) reach += SIGHT_STEP;
    rim.push(...along(reach));
  }
  pen.fan(...at, rim, COLORS.caution, 0.16);
}

function drawSelection(pen: MapPen, editor: Editor): void {
  const { selected } = editor;
  const catalog = catalogOf(editor.level);
  for (const entity of selected.length === 1 ? selected : inView(editor, selected)) {
    const unit = catalog.units.byKind.get(entity.kind);
    if (unit && selected.length === 1 && sideOf(catalog, entity) === 'enemy') {
      drawSight(pen, editor.level, { ...unit, ...entity });
    }
    frameSpot(pen, entity.at, COLORS.white, entity.radius ?? unit?.radius);
    drawPatrol(pen, entity, selected.length === 1);
  }
}

function drawHandles(pen: MapPen, editor: Editor): void {
  const hovered = editor.hover && handleAt(editor, editor.hover)?.role;
  for (const { role, at } of handlesOf(editor)) {
    const color = role === hovered ? COLORS.squad : COLORS.white;
    const [x, y] = at;
    const size = HANDLE_RADIUS * pen.pixel;
    if (role === 'turn') pen.line([...editor.selected[0].at, x, y], color, 0.6, true);
    pen.fan(x, y, arcPoints(x, y, size, 0, TAU), color, 0.9);
    const [dx, dy] = role === 'left' || role === 'right' ? [size * 0.7, 0] : [0, size * 0.7];
    if (role === 'turn') pen.path(arcPoints(x, y, size / 2, 0, TAU * 0.75), pen.pixel * 2, COLORS.ink, 1);
    for (const sign of role === 'turn' ? [] : [-1, 1]) {
      const [baseX, baseY] = [x + dx * sign * 0.2, y + dy * sign * 0.2];
      const base = [baseX - dy * 0.7, baseY - dx * 0.7, baseX + dy * 0.7, baseY + dx * 0.7];
      pen.fan(x + dx * sign, y + dy * sign, base, COLORS.ink, 1);
    }
  }
}

const drawName = (pen: MapPen, { id, kind, at: [x, y] }: EntityData) =>
  pen.tag(id ?? kind, x, y - 0.5 - pen.pixel * 11, COLORS.white);

function drawTool(pen: MapPen, editor: Editor): void {
  const { hover, band, tool, level, picking } = editor;
  if (band) {
    frameBox(pen, band, COLORS.squad, 1, true);
    const size = `${band.right - band.left + 1} × ${band.bottom - band.top + 1}`;
    if (hover) pen.tag(size, hover[0] + pen.pixel * 36, hover[1] - pen.pixel * 18, COLORS.squad);
  }
  if (!hover || band || handleAt(editor, hover) || tileAt(level, tileUnder(hover)) === undefined) return;
  const at = tileUnder(hover);
  const entity = castOf(level)[entityAt(level, hover) ?? -1];
  if (picking) {
    const aimedAt = namesOne(picking) ? offerUnder(editor, picking.named ?? 'unit', hover)?.entity : undefined;
    frameSpot(pen, aimedAt?.at ?? at, TRIGGER);
    if (aimedAt) drawName(pen, aimedAt);
  } else if (paints(tool))
    frameBox(pen, dab(at, tool === 'brush' || tool === 'line' ? editor.brushSize : 1), COLORS.squad);
  else if (tool === 'lock' || tool === 'switch') drawFitting(pen, tool, at, 0.6);
  else if (tool === 'furniture') drawPieceInHand(pen, editor, at);
  else if (tool === 'lamp') drawLamp(pen, { at }, false);
  else if (entity) drawName(pen, entity);
  else if (tool === 'place') drawEntity(pen, catalogOf(level), { kind: editor.kind, at }, 0.6);
}

export function drawOverlay(pen: MapPen, editor: Editor): void {
  const isClose = editor.camera.scale >= LEGIBLE_TILE;
  frameBox(pen, boxOf(editor.level), COLORS.white, 0.25);
  if (isClose) {
    const walkers = castOf(editor.level).filter(({ patrol }) => patrol);
    for (const entity of inView(editor, walkers)) drawPatrol(pen, entity, false);
  }
  drawMarks(pen, editor, isClose);
  drawSelection(pen, editor);
  drawOpenedPiece(pen, editor);
  for (const { at, severity } of editor.findings.toReversed()) {
    if (!at || !isNear(editor.camera.view, at[0], at[1], 1)) continue;
    const color = severity === 'error' ? COLORS.danger : COLORS.caution;
    frameSpot(pen, at, color);
    pen.tag('!', at[0] + 0.5, at[1] - 0.5, color);
  }
  drawHandles(pen, editor);
  drawTool(pen, editor);
}
