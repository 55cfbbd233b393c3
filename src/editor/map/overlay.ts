// What the editor draws over the level: patrols, triggers, objectives, problems, the selection and the tool.
import { STOPS, TILE, TILE_KINDS } from '../../content/tiles.ts';
import type { Point } from '../../content/vocabulary.ts';
import type { EntityData, LevelDocument } from '../../level/schema.ts';
import { arcPoints, isNear, TAU } from '../../view/maths.ts';
import { COLORS, colorOfEffect } from '../../view/palette.ts';
import { type Editor, paints } from '../editor.ts';
import { HANDLE_RADIUS, handleAt, handlesOf } from '../handles.ts';
import { castOf, catalogOf, entityAt } from '../model/cast.ts';
import { type Box, boxOf, dab, tileAt, tileUnder } from '../model/grid.ts';
import { marksOf, middleOf } from '../model/marks.ts';
import { drawEntity, radians } from './entities.ts';
import { LEGIBLE_TILE } from './ground.ts';
import { type MapPen, TAG_HEIGHT } from './pen.ts';

const SIGHT_STEP = 0.05;
const TRIGGER = 0xc9a0ff;
/** More of one sort of marking than this would only hide the level. */
const MOST_MARKED = 400;
/** A patrol or an area can reach into view from this many tiles outside it. */
const VIEW_MARGIN = 20;
/** About, in CSS pixels. */
const LABEL_WIDTH = 56;
const MOST_STACKED = 4;

const frameBox = (pen: MapPen, { left, top, right, bottom }: Box, color: number, alpha = 1, isDashed = false) =>
  pen.frame(left - 0.5, top - 0.5, right - left + 1, bottom - top + 1, color, alpha, isDashed);

function frameSpot(pen: MapPen, [x, y]: Point, color: number, radius = 0): void {
  const half = Math.max(0.5, radius + 0.15, pen.pixel * 5);
  pen.frame(x - half, y - half, half * 2, half * 2, color);
}

const inView = <Item extends { at: Point }>({ camera: { view } }: Editor, items: readonly Item[]) =>
  items.filter(({ at }) => isNear(view, at[0], at[1], VIEW_MARGIN)).slice(0, MOST_MARKED);

function drawPatrol(pen: MapPen, { at, patrol = [] }: EntityData, isSelected: boolean): void {
  if (patrol.length === 0) return;
  pen.line([...at, ...patrol.flat(), ...(patrol.length > 2 ? patrol[0] : [])], COLORS.fire, isSelected ? 1 : 0.5, true);
  if (isSelected) for (const [index, [x, y]] of patrol.entries()) pen.tag(String(index + 1), x, y, COLORS.fire);
}

/** Keeps labels apart: one that would cover its twin is left out, and one that would cover another goes above it. */
function labeler(pen: MapPen) {
  const [width, height] = [LABEL_WIDTH * pen.pixel, TAG_HEIGHT * pen.pixel];
  const drawn: { text: string; x: number; y: number }[] = [];
  return (text: string, x: number, wantedY: number) => {
    for (let row = 0; row < MOST_STACKED; row++) {
      const y = wantedY - row * height;
      const covered = drawn.filter(
        (other) => Math.abs(other.x - x) < width && Math.abs(other.y - y) < height - pen.pixel,
      );
      if (covered.some((other) => other.text === text)) return;
      if (covered.length > 0) continue;
      drawn.push({ text, x, y });
      return pen.tag(text, x, y, TRIGGER);
    }
  };
}

function drawMarks(pen: MapPen, editor: Editor, isClose: boolean): void {
  const { level } = editor;
  const catalog = catalogOf(level);
  const open = editor.tab === 'mission' ? editor.trigger : null;
  const when = open === null ? undefined : level.triggers?.[open]?.when;
  const marks = marksOf(level);
  const isOpen = ({ path }: (typeof marks)[number]) => path[0] === 'triggers' && path[1] === open;
  const area = marks.find((mark) => mark.size && isOpen(mark));
  const cause = area ? middleOf(area) : castOf(level).find(({ id }) => when && 'down' in when && id === when.down)?.at;
  const label = labeler(pen);
  for (const mark of new Set([...inView(editor, marks), ...marks.filter(isOpen).slice(0, MOST_MARKED)])) {
    const [[x, y], [width, height]] = [mark.at, mark.size ?? [1, 1]];
    const grenade = catalog.grenades.byKind.get(mark.grenade ?? '');
    pen.rect(x - 0.5, y - 0.5, width, height, TRIGGER, isOpen(mark) ? 0.35 : 0.18);
    pen.frame(x - 0.5, y - 0.5, width, height, TRIGGER, isOpen(mark) ? 1 : 0.75, !isOpen(mark));
    if (isOpen(mark) && cause && mark !== area) pen.line([...cause, x, y], TRIGGER, 1, true);
    if (isOpen(mark) && grenade) pen.line(arcPoints(x, y, grenade.radius, 0, TAU), colorOfEffect(grenade), 0.9, true);
    if (!isClose) continue;
    if (mark.entity || grenade) drawEntity(pen, catalog, mark.entity ?? { kind: grenade?.kind ?? '', at: [x, y] }, 0.7);
    // An area is dragged by its label, which therefore stays put.
    if (mark.size) pen.tag(mark.label, x, y, TRIGGER);
    else label(mark.label, x, y - 0.5 - (pen.pixel * TAG_HEIGHT) / 2);
  }
}

/** Tags those that objectives and triggers name. */
function drawRoles(pen: MapPen, editor: Editor): void {
  const { objectives = [], triggers = [] } = editor.level;
  const roles = new Map<string | undefined, { text: string; color: number }>();
  for (const [index, { when }] of triggers.entries()) {
    if ('down' in when) roles.set(when.down, { text: `T${index + 1} down`, color: TRIGGER });
  }
  for (const objective of objectives) {
    const ids = objective.type === 'eliminate' || objective.type === 'collect' ? (objective.ids ?? []) : [];
    for (const id of ids) roles.set(id, { text: objective.type, color: COLORS.caution });
  }
  const named = castOf(editor.level).filter(({ id }) => roles.has(id));
  for (const { id, at } of inView(editor, named)) {
    const role = roles.get(id);
    if (role) pen.tag(role.text, at[0], at[1] + 0.5 + (pen.pixel * TAG_HEIGHT) / 2, role.color);
  }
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
  const { units } = catalogOf(editor.level);
  for (const entity of selected.length === 1 ? selected : inView(editor, selected)) {
    const unit = units.byKind.get(entity.kind);
    if (unit && selected.length === 1 && (entity.side ?? unit.side) === 'enemy') {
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
  if (picking) frameSpot(pen, at, TRIGGER);
  else if (paints(tool))
    frameBox(pen, dab(at, tool === 'brush' || tool === 'line' ? editor.brushSize : 1), COLORS.squad);
  else if (entity) pen.tag(entity.id ?? entity.kind, entity.at[0], entity.at[1] - 0.5 - pen.pixel * 11, COLORS.white);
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
  if (isClose) drawRoles(pen, editor);
  for (const { at, severity } of editor.findings.toReversed()) {
    if (!at || !isNear(editor.camera.view, at[0], at[1], 1)) continue;
    const color = severity === 'error' ? COLORS.danger : COLORS.caution;
    frameSpot(pen, at, color);
    pen.tag('!', at[0] + 0.5, at[1] - 0.5, color);
  }
  drawHandles(pen, editor);
  drawTool(pen, editor);
}
