// What a press on the map does, with each tool. Positions are in tiles.
import { TILE } from '../content/tiles.ts';
import type { Point } from '../content/vocabulary.ts';
import type { EntityData } from '../level/schema.ts';
import { type Editor, type Picking, paints } from './editor.ts';
import { type Gesture, grabHandle } from './handles.ts';
import {
  addEntities,
  castOf,
  changeEntities,
  entityAt,
  identify,
  isUnit,
  moved,
  shifted,
  turnedToward,
} from './model/cast.ts';
import { boxBetween, line, outline, paint, region, tileAt, tileUnder } from './model/grid.ts';
import { markAt } from './model/marks.ts';
import { getIn, type Path, setIn } from './model/paths.ts';

export interface Press {
  readonly at: Point;
  /** The right button, which erases. */
  readonly erases?: boolean;
  /** Shift, which adds to the selection. */
  readonly adds?: boolean;
  /** Alt, which takes up the tile or kind under the pointer. */
  readonly samples?: boolean;
}

const CLICK: Gesture = { move: () => undefined };
/** Entities can be clicked within this many pixels, however far the map is zoomed out. */
const REACH = 6;
/** In tiles. A shorter drag from a new unit is only an unsteady click. */
const TURNING_DRAG = 0.8;

const entityUnder = ({ level, camera }: Editor, at: Point) => entityAt(level, at, REACH / camera.scale);

function stepsBetween(from: Point, to: Point): Point {
  const [[x1, y1], [x2, y2]] = [tileUnder(from), tileUnder(to)];
  return [x2 - x1, y2 - y1];
}

function draw(editor: Editor, { at, erases }: Press): Gesture {
  const { tool, brushSize, level: before } = editor;
  const tile = erases ? TILE.floor : editor.tile;
  const start = tileUnder(at);
  if (tool === 'fill') {
    editor.preview(paint(before, region(before, start), tile));
    return CLICK;
  }
  let last: Point | undefined;
  const move = (to: Point) => {
    const end = tileUnder(to);
    if (last?.[0] === end[0] && last[1] === end[1]) return;
    const box = boxBetween(start, end);
    if (tool === 'rectangle' || tool === 'room') editor.band = box;
    if (tool === 'brush') editor.preview(paint(editor.level, line(last ?? start, end, brushSize), tile));
    else if (tool === 'line') editor.preview(paint(before, line(start, end, brushSize), tile));
    else if (tool === 'rectangle') editor.preview(paint(before, [box], tile));
    else editor.preview(paint(paint(before, [box], TILE.floor), outline(box), tile));
    last = end;
  };
  move(at);
  return { move };
}

/** Dragging on from a new unit turns it. */
function place(editor: Editor, at: Point): Gesture {
  const { level: before, kind } = editor;
  const entity: EntityData = { kind, at: tileUnder(at) };
  if (tileAt(before, entity.at) === undefined) return CLICK;
  const show = (placed: EntityData) => editor.preview(addEntities(before, [placed]), [before.entities?.length ?? 0]);
  show(entity);
  editor.set({ tab: 'entity' });
  return {
    move(to) {
      const isFarEnough = Math.hypot(to[0] - entity.at[0], to[1] - entity.at[1]) >= TURNING_DRAG;
      if (isFarEnough && isUnit(before, kind)) show(turnedToward(entity, to));
    },
  };
}

function dragEntities(editor: Editor, index: number, { at, adds }: Press): Gesture {
  const isSelected = editor.selection.includes(index);
  if (adds) {
    editor.select(isSelected ? editor.selection.filter((other) => other !== index) : [...editor.selection, index]);
    return CLICK;
  }
  editor.select(isSelected ? editor.selection : [index]);
  const { level: before, selection } = editor;
  return {
    move: (to) => editor.preview(changeEntities(before, selection, (entity) => moved(entity, stepsBetween(at, to)))),
  };
}

/** Drags a position, or an area by its first two numbers. */
function dragPlace(editor: Editor, path: Path, from: Point): Gesture {
  const before = editor.level;
  const [x, y, ...size] = getIn(before, path) as number[];
  return {
    move(to) {
      const by = stepsBetween(from, to);
      editor.preview(by[0] || by[1] ? setIn(before, path, [...shifted([x, y], by), ...size]) : before);
    },
  };
}

function dragBand(editor: Editor, { at, adds }: Press): Gesture {
  const kept = adds ? editor.selection : [];
  editor.select(kept);
  return {
    move(to) {
      const band = boxBetween(tileUnder(at), tileUnder(to));
      const inside = castOf(editor.level).flatMap((entity, index) => {
        const [x, y] = tileUnder(entity.at);
        return x >= band.left && x <= band.right && y >= band.top && y <= band.bottom ? index : [];
      });
      editor.band = band;
      editor.select([...new Set([...kept, ...inside])]);
    },
  };
}

function select(editor: Editor, press: Press): Gesture {
  const { at } = press;
  const index = entityUnder(editor, at);
  if (index !== undefined) return dragEntities(editor, index, press);
  const [only] = editor.selection.length === 1 ? editor.selection : [];
  const patrol = editor.level.entities?.[only]?.patrol ?? [];
  const stop = patrol.findIndex((point) => stepsBetween(point, at).every((step) => step === 0));
  if (stop >= 0) return dragPlace(editor, ['entities', only, 'patrol', stop], at);
  const mark = markAt(editor.level, at);
  if (!mark) return dragBand(editor, press);
  const [section, item] = mark.path;
  editor.select([]);
  editor.set(section === 'triggers' ? { tab: 'mission', trigger: Number(item) } : { tab: 'level' });
  return dragPlace(editor, mark.path, at);
}

/** Answers a form's field. */
function pick(editor: Editor, { path, wants }: Picking, at: Point): Gesture {
  const tile = tileUnder(at);
  // The entity may be the legend's, and so not yet at its path.
  const [section, item] = path;
  const isOfEntity = section === 'entities';
  const before = editor.level;
  const old = isOfEntity ? getIn(castOf(before), path.slice(1)) : getIn(before, path);
  const put = (value: unknown, level = before) =>
    editor.preview(
      isOfEntity
        ? changeEntities(level, [Number(item)], (entity) => setIn(entity, path.slice(2), value))
        : setIn(level, path, value),
    );
  const done = () => editor.set({ picking: null });

  if (wants === 'id' || wants === 'ids') {
    const index = entityUnder(editor, at);
    if (index === undefined) return CLICK;
    const { level, id } = identify(before, index);
    const ids = wants === 'ids' ? ((old ?? []) as string[]) : [];
    const toggled = ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id];
    put(wants === 'id' ? id : toggled, level);
    return wants === 'id' ? { ...CLICK, end: done } : CLICK;
  }
  const move = (to: Point) => {
    const { left, top, right, bottom } = boxBetween(tile, tileUnder(to));
    if (wants === 'area') put([left, top, right - left + 1, bottom - top + 1]);
    else put(wants === 'point' ? tileUnder(to) : [...((old ?? []) as Point[]), tileUnder(to)]);
  };
  move(at);
  return wants === 'points' ? { move } : { move, end: done };
}

function sample(editor: Editor, at: Point): Gesture {
  const { level, tool } = editor;
  const entity = castOf(level)[entityUnder(editor, at) ?? -1];
  const tile = tileAt(level, tileUnder(at));
  if (entity) editor.set({ tool: 'place', kind: entity.kind });
  else if (tile !== undefined) editor.set({ tile, tool: paints(tool) ? tool : 'brush' });
  return CLICK;
}

function eraseEntity(editor: Editor, at: Point): Gesture {
  const index = entityUnder(editor, at);
  if (index === undefined) return CLICK;
  const without = changeEntities(editor.level, [index], () => undefined);
  editor.preview(without, []);
  return CLICK;
}

function stopPicking(editor: Editor): Gesture {
  editor.set({ picking: null });
  return CLICK;
}

/** Starts what a press does. When the pointer lifts, the caller calls `end` and commits the editor's preview. */
export function beginGesture(editor: Editor, press: Press): Gesture {
  const { at, erases, samples } = press;
  const { picking, tool } = editor;
  if (picking) return erases ? stopPicking(editor) : pick(editor, picking, at);
  if (samples) return sample(editor, at);
  if (erases) return paints(tool) ? draw(editor, press) : eraseEntity(editor, at);
  const handle = grabHandle(editor, at);
  if (handle) return handle;
  if (paints(tool)) return draw(editor, press);
  return tool === 'place' && entityUnder(editor, at) === undefined ? place(editor, at) : select(editor, press);
}
