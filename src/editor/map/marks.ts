// Draws a level's logic: the places and units that triggers, objectives, locks and kinds name.

import type { Catalog } from '../../content/catalog.ts';
import { grenadeEffectSchema } from '../../content/effects.ts';
import type { Point } from '../../content/vocabulary.ts';
import { conditionSchema, type EntityData, type LevelDocument } from '../../level/schema.ts';
import { arcPoints, TAU } from '../../view/maths.ts';
import { COLORS } from '../../view/palette.ts';
import type { Editor } from '../editor.ts';
import { catalogOf, everyoneIn, valueAt } from '../model/cast.ts';
import { entityReferences } from '../model/ids.ts';
import { type Mark, marksOf, middleOf, ownerOf } from '../model/marks.ts';
import { type Path, startsWith } from '../model/paths.ts';
import { remembered } from '../model/remembered.ts';
import { formOf, nameOfForm } from '../model/schemas.ts';
import { drawEntity, drawFitting } from './entities.ts';
import { drawLamp } from './furniture.ts';
import { inView, MOST_MARKED } from './inView.ts';
import { type MapPen, TAG_HEIGHT } from './pen.ts';

export const TRIGGER = 0xc9a0ff;
/** About, in CSS pixels. */
const LABEL_WIDTH = 56;
const MOST_STACKED = 4;
/** In pixels. */
const ROOMY_TILE = 20;
const WORDS = new Map(Object.entries({ use: 'switch', explode: 'burst', hpBelow: 'hurt', unlessDown: 'unless' }));

/** The condition, effect or entity that a place or an id is a field of. */
const holderOf = (level: LevelDocument, path: Path) =>
  valueAt(level, path.slice(0, -1)) as Partial<EntityData & Record<'explode' | 'cloud', string> & { noise: number }>;

const isCause = (path: Path) => path[0] === 'triggers' && path[2] === 'when';

const isDetail = (path: Path) => path[0] === 'lamps' || path.includes('patrol') || path.at(-1) === 'by';

function labelFor(level: LevelDocument, path: Path): string {
  const [section, item] = path;
  if (section === 'waves') return item === 'from' ? 'Waves' : 'Supply';
  if (section === 'lamps') return 'Lamp';
  if (section === 'locks') return path.at(-1) === 'key' ? 'key' : 'Lock';
  if (section === 'objectives') return level.objectives?.[Number(item)].type ?? '';
  const holder = holderOf(level, path);
  const form = isCause(path) ? formOf(conditionSchema, holder) : formOf(grenadeEffectSchema, holder);
  const key = path.includes('spawn')
    ? 'spawn'
    : path.at(-1) === 'change' || path.length === 3
      ? path.at(-1)
      : nameOfForm(form);
  const owner = section === 'triggers' ? `T${Number(item) + 1}` : section === 'content' ? path[2] : 'Card';
  if (path.at(-1) === 'enter') return `${owner}`;
  return `${owner} ${path.includes('patrol') ? 'patrol' : (WORDS.get(`${key}`) ?? key)}`;
}

/** Keeps labels apart: one that would cover its twin is left out, and one that would cover another goes above it. */
function labeler(pen: MapPen) {
  const [width, height] = [LABEL_WIDTH * pen.pixel, TAG_HEIGHT * pen.pixel];
  const drawn: { text: string; x: number; y: number }[] = [];
  return (text: string, [x, tileY]: Point, color: number, way: -1 | 1) => {
    for (let row = 0; row < MOST_STACKED; row++) {
      const y = tileY + way * (0.5 + (row + 0.5) * height);
      const covered = drawn.filter(
        (other) => Math.abs(other.x - x) < width && Math.abs(other.y - y) < height - pen.pixel,
      );
      if (covered.some((other) => other.text === text)) return;
      if (covered.length > 0) continue;
      drawn.push({ text, x, y });
      return pen.tag(text, x, y, color);
    }
  };
}

/** Where each id that something names stands, by the path that names it. */
const rolesIn = remembered((level: LevelDocument) => {
  const references = entityReferences(level);
  const places = new Map(references.length > 0 ? everyoneIn(level).map(({ id, at }) => [id, at]) : []);
  return references.flatMap(({ path, value }): Mark[] => {
    const at = places.get(value as string);
    return at ? [{ path, at }] : [];
  });
});

function reachOf(level: LevelDocument, { grenades, clouds }: Catalog, path: Path): number | undefined {
  if (isCause(path) || path.includes('spawn') || !['at', 'on'].includes(`${path.at(-1)}`)) return undefined;
  const { radius, noise, explode = '', cloud = '' } = holderOf(level, path);
  return radius ?? noise ?? (grenades.byKind.get(explode) ?? clouds.byKind.get(cloud))?.radius;
}

function drawThing(pen: MapPen, level: LevelDocument, { path, at }: Mark): void {
  if (path[0] === 'locks' || path.at(-1) === 'use')
    return drawFitting(pen, path[0] === 'locks' ? 'lock' : 'switch', at);
  const holder = holderOf(level, path) as ReturnType<typeof holderOf> & { spawn?: { kind: string } };
  const kind = holder.kind ?? holder.explode ?? holder.spawn?.kind;
  if (kind) drawEntity(pen, catalogOf(level), { ...(holder.kind && holder), kind, at: [...at] }, 0.7);
}

/** From each cause of the open trigger to each of its effects, and around those as far as they reach. */
function drawOpened(pen: MapPen, level: LevelDocument, opened: readonly Mark[]): void {
  const causes = opened.filter(({ path }) => isCause(path)).slice(0, MOST_STACKED);
  for (const mark of opened.filter(({ path }) => !isCause(path) && !path.includes('patrol') && path[0] !== 'lamps')) {
    for (const cause of causes) pen.line([...middleOf(cause), ...mark.at], TRIGGER, 1, true);
    const reach = reachOf(level, catalogOf(level), mark.path);
    if (reach) pen.line(arcPoints(...mark.at, reach, 0, TAU), TRIGGER, 0.9, true);
  }
}

export function drawMarks(pen: MapPen, editor: Editor, isClose: boolean): void {
  const { level } = editor;
  const [marks, roles] = [marksOf(level), rolesIn(level)];
  const isOpen = ({ path }: Mark) => startsWith(editor.opened, ownerOf(path));
  const colorOf = ({ path }: Mark) => (path[0] === 'locks' || path[0] === 'objectives' ? COLORS.caution : TRIGGER);
  const label = labeler(pen);
  const shown = new Set([...inView(editor, marks), ...marks.filter(isOpen).slice(0, MOST_MARKED)]);
  for (const key of roles.filter(({ path }) => path[0] === 'locks').slice(0, MOST_MARKED)) {
    const door = level.locks?.[Number(key.path[1])].at ?? key.at;
    pen.line([...door, ...key.at], COLORS.caution, isOpen(key) ? 1 : 0.8, true);
  }
  drawOpened(pen, level, [...marks, ...roles].filter(isOpen).slice(0, MOST_MARKED));
  for (const mark of shown) {
    if (mark.path[0] === 'lamps') {
      drawLamp(pen, { ...level.lamps?.[Number(mark.path[1])], at: [...mark.at] }, isOpen(mark));
      continue;
    }
    const [[x, y], [width, height]] = [mark.at, mark.size ?? [1, 1]];
    pen.rect(x - 0.5, y - 0.5, width, height, colorOf(mark), isOpen(mark) ? 0.3 : mark.size ? 0.08 : 0.18);
    pen.frame(x - 0.5, y - 0.5, width, height, colorOf(mark), isOpen(mark) ? 1 : 0.75, !isOpen(mark));
    if (isClose && !mark.size) drawThing(pen, level, mark);
  }
  if (!isClose) return;
  // From afar a real mission's labels would hide it, so only those of the open form are left.
  const labeled = (all: readonly Mark[]) => [
    ...all.filter(isOpen),
    ...(editor.camera.scale >= ROOMY_TILE ? all.filter((mark) => !isOpen(mark) && !isDetail(mark.path)) : []),
  ];
  // An area is dragged by its label, which therefore stays put.
  for (const { path, at, size } of shown) if (size) pen.tag(labelFor(level, path), ...at, TRIGGER);
  for (const mark of labeled([...shown])) if (!mark.size) label(labelFor(level, mark.path), mark.at, colorOf(mark), -1);
  for (const role of labeled(inView(editor, roles))) label(labelFor(level, role.path), role.at, colorOf(role), 1);
}
