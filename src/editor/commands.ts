// Everything that a key or a button does. The buttons' tooltips and the list of shortcuts come from here too.

import { TILE_KINDS } from '../content/tiles.ts';
import type { Point } from '../content/vocabulary.ts';
import { keyName } from '../input/keyNames.ts';
import type { EntityData } from '../level/schema.ts';
import { capitalized } from '../ui/format.ts';
import { clamp } from '../view/maths.ts';
import { type Editor, paints, TABS, type Tool } from './editor.ts';
import { chooseFiles, exportWork } from './files.ts';
import { nudgeFurniture, openedLamp, openedPiece, removeFurniture, turnFurniture } from './furnishing.ts';
import { addEntities, castOf, changeEntities, copyOf, facing, isUnit, moved } from './model/cast.ts';
import { boxOf, tileUnder } from './model/grid.ts';
import { packOf } from './model/pack.ts';
import type { EditorSession } from './session.ts';

export interface Command {
  readonly label: string;
  /** Each an `event.code`, after any `Ctrl+` and `Shift+`. The first is the one shown. */
  readonly keys: readonly string[];
  readonly run: (session: EditorSession) => void;
  /** Whether holding its key runs it again. */
  readonly repeats?: boolean;
}

export const LARGEST_BRUSH = 9;
const ZOOM_STEP = 1.4;
const PAN_PIXELS = 60;
const TURN_DEGREES = 45;

const command = (label: string, keys: string, run: Command['run']): Command => ({ label, keys: keys.split(' '), run });
const editing = (label: string, keys: string, run: (editor: Editor) => void) =>
  command(label, keys, ({ editor }) => run(editor));
const repeating = (once: Command): Command => ({ ...once, repeats: true });
const viewing = (label: string, keys: string, run: (editor: Editor) => void) =>
  repeating(
    editing(label, keys, (editor) => {
      run(editor);
      editor.viewChanged.send();
    }),
  );

const tool = (name: Tool, key: string) =>
  editing(capitalized(name), key, (editor) => editor.set({ tool: name, picking: null }));

const brush = (by: number) => (editor: Editor) =>
  editor.set({ brushSize: clamp(editor.brushSize + by, 1, LARGEST_BRUSH) });

const turn = (degrees: number) => (editor: Editor) => {
  if (turnFurniture(editor, Math.sign(degrees) * 90)) return;
  editor.changeSelected((entity) =>
    isUnit(editor.level, entity.kind) ? facing(entity, (entity.facing ?? 0) + degrees) : entity,
  );
};

function addCopies(editor: Editor, originals: readonly EntityData[], by: Point): void {
  if (originals.length === 0) return;
  const first = editor.level.entities?.length ?? 0;
  const copies = originals.map((entity) => copyOf(entity, by));
  editor.change(
    (level) => addEntities(level, copies),
    copies.map((_, index) => first + index),
  );
  editor.set({ tool: 'select', tab: 'entity', picking: null });
}

function paste(editor: Editor): void {
  const [x, y] = tileUnder(editor.hover ?? editor.camera.center);
  const [fromX, fromY] = tileUnder(editor.clipboard[0]?.at ?? [0, 0]);
  addCopies(editor, editor.clipboard, [x - fromX, y - fromY]);
}

function remove(editor: Editor): void {
  removeFurniture(editor);
  editor.change((level) => changeEntities(level, editor.selection, () => undefined), []);
  editor.set({ picking: null });
}

function patrol(editor: Editor): void {
  const [unit] = editor.selection.length === 1 ? editor.selected : [];
  if (editor.picking || !unit || !isUnit(editor.level, unit.kind)) editor.set({ picking: null });
  else editor.set({ tab: 'entity', picking: { path: ['entities', editor.selection[0], 'patrol'], wants: 'points' } });
}

function back(editor: Editor): void {
  if (editor.picking) editor.set({ picking: null });
  else if (editor.tool !== 'select') editor.set({ tool: 'select' });
  else if (openedPiece(editor) || openedLamp(editor)) editor.set({ opened: null });
  else editor.select([]);
}

const arrow = (name: string, [dx, dy]: Point) =>
  viewing(name, `Arrow${name}`, (editor) => {
    if (editor.selection.length > 0 && !paints(editor.tool)) editor.changeSelected((entity) => moved(entity, [dx, dy]));
    else if (paints(editor.tool) || !nudgeFurniture(editor, [dx, dy]))
      editor.camera.pan(-dx * PAN_PIXELS, -dy * PAN_PIXELS);
  });

export const TOOLS = {
  select: tool('select', 'KeyV'),
  brush: tool('brush', 'KeyB'),
  line: tool('line', 'KeyL'),
  rectangle: tool('rectangle', 'KeyR'),
  room: tool('room', 'KeyO'),
  fill: tool('fill', 'KeyF'),
  place: tool('place', 'KeyE'),
  lock: tool('lock', 'KeyK'),
  switch: tool('switch', 'KeyU'),
  furniture: tool('furniture', 'KeyN'),
  lamp: tool('lamp', 'KeyI'),
  pan: tool('pan', 'KeyH'),
};

/** By `TILE`. */
export const TILES = TILE_KINDS.filter(({ symbol }) => symbol).map(({ name }, tile) =>
  editing(capitalized(name), `Digit${tile + 1} Numpad${tile + 1}`, (editor) =>
    editor.set({ tile, tool: paints(editor.tool) ? editor.tool : 'brush', picking: null }),
  ),
);

export const EDITS = {
  undo: repeating(editing('Undo', 'Ctrl+KeyZ', (editor) => editor.travel('undo'))),
  redo: repeating(editing('Redo', 'Ctrl+KeyY Ctrl+Shift+KeyZ', (editor) => editor.travel('redo'))),
  turn: editing('Turn', 'KeyT', turn(TURN_DEGREES)),
  turnBack: editing('Turn back', 'Shift+KeyT', turn(-TURN_DEGREES)),
  patrol: editing('Add patrol stops', 'KeyW', patrol),
  duplicate: editing('Duplicate', 'Ctrl+KeyD', (editor) => addCopies(editor, editor.selected, [1, 0])),
  copy: editing('Copy', 'Ctrl+KeyC', (editor) => {
    if (editor.selection.length > 0) editor.clipboard = editor.selected;
  }),
  paste: editing('Paste', 'Ctrl+KeyV', paste),
  remove: editing('Delete', 'Delete Backspace', remove),
  selectAll: editing('Select all', 'Ctrl+KeyA', (editor) => {
    editor.select([...castOf(editor.level).keys()]);
    editor.set({ tool: 'select' });
  }),
  back: editing('Put down the tool', 'Escape', back),
};

export const VIEWS = {
  smaller: editing('Smaller brush', 'BracketLeft', brush(-1)),
  larger: editing('Larger brush', 'BracketRight', brush(1)),
  zoomOut: viewing('Zoom out', 'Minus NumpadSubtract', ({ camera }) => camera.zoom(1 / ZOOM_STEP)),
  zoomIn: viewing('Zoom in', 'Equal Shift+Equal NumpadAdd', ({ camera }) => camera.zoom(ZOOM_STEP)),
  fit: viewing('Show the whole level', 'Digit0 Numpad0', ({ camera, level }) => camera.fit(boxOf(level))),
  grid: editing('Grid lines', 'KeyG', (editor) => editor.set({ showsGrid: !editor.showsGrid })),
  art: editing('Map’s own art', 'KeyA', (editor) => editor.set({ showsArt: !editor.showsArt })),
};

const stepMission = (by: number) => (editor: Editor) => editor.openMission((packOf(editor.level)?.open ?? 0) + by);

const TAB_KEYS = TABS.map((tab, index) =>
  editing(capitalized(tab), `Shift+Digit${index + 1}`, (editor) => editor.set({ tab, picking: null })),
);

export const MISSIONS = {
  previous: editing('Previous mission', 'Comma', stepMission(-1)),
  next: editing('Next mission', 'Period', stepMission(1)),
};

export const FILES = {
  play: command('Play', 'KeyP', (session) => session.play()),
  open: command('Open', 'Ctrl+KeyO', (session) => chooseFiles((files) => session.show({ name: 'open', files }))),
  openFolder: command('Open a folder', 'Shift+KeyO', (session) =>
    chooseFiles((files) => session.show({ name: 'open', files }), { webkitdirectory: true }),
  ),
  drafts: command('Drafts', 'Shift+KeyD', (session) => session.show({ name: 'drafts' })),
  export: command('Export', 'Ctrl+KeyS', exportWork),
  share: command('Share', 'Shift+KeyS', (session) => session.show({ name: 'share' })),
  help: command('Shortcuts', 'F1 Shift+Slash', (session) => session.show({ name: 'help' })),
};

const ARROWS = [arrow('Left', [-1, 0]), arrow('Right', [1, 0]), arrow('Up', [0, -1]), arrow('Down', [0, 1])];

const BY_KEY = new Map(
  [TOOLS, TILES, EDITS, VIEWS, TAB_KEYS, MISSIONS, FILES, ARROWS]
    .flatMap((group) => Object.values<Command>(group))
    .flatMap((each) => each.keys.map((key) => [key, each] as const)),
);

type KeyPress = Pick<KeyboardEvent, 'code' | 'key' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>;

export function commandFor({ code, key, ctrlKey, metaKey, shiftKey, altKey }: KeyPress): Command | undefined {
  const isChord = ctrlKey || metaKey;
  // Keys go by position, but chords by their letter: by position, Ctrl+Z would redo on a German keyboard.
  const name = isChord && /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : code;
  return altKey ? undefined : BY_KEY.get(`${isChord ? 'Ctrl+' : ''}${shiftKey ? 'Shift+' : ''}${name}`);
}

const SIGNS = new Map(Object.entries({ Minus: '−', Delete: 'Del' }));

export const shortcutOf = ({ keys: [key] }: Command): string =>
  key
    .split('+')
    .map((part) => SIGNS.get(part) ?? keyName(part))
    .join('+');
