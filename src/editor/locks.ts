// The Lock and Switch tools. Each places one thing, and then asks the map for what goes with it.
import { TILE } from '../content/tiles.ts';
import type { Point } from '../content/vocabulary.ts';
import type { LevelDocument } from '../level/schema.ts';
import type { Editor, Picking } from './editor.ts';
import { dab, paint, tileAt, tileUnder } from './model/grid.ts';
import { type Path, setIn } from './model/paths.ts';
import { CLICK, type Gesture } from './press.ts';

const lockAt = ({ locks = [] }: LevelDocument, place: Point) =>
  locks.findIndex(({ at }) => tileUnder(at).join() === tileUnder(place).join());

const thenAsk = (editor: Editor, form: Path, picking: Picking): Gesture => ({
  ...CLICK,
  end() {
    editor.show(form);
    editor.set({ picking, tool: 'select' });
  },
});

/** Any other tile becomes a door first. */
export function lockDoor(editor: Editor, place: Point): Gesture {
  const { level } = editor;
  const at = tileUnder(place);
  if (tileAt(level, at) === undefined) return CLICK;
  const isNew = lockAt(level, at) < 0;
  const path = ['locks', isNew ? (level.locks?.length ?? 0) : lockAt(level, at)];
  const withDoor = paint(level, [dab(at, 1)], TILE.door);
  editor.preview(isNew ? setIn(withDoor, path, { at }) : withDoor, []);
  return thenAsk(editor, path, { path: [...path, 'key'], wants: 'key', named: 'pickup' });
}

export function unlockDoor(editor: Editor, place: Point): Gesture {
  const { level } = editor;
  const index = lockAt(level, place);
  if (index < 0) return CLICK;
  editor.preview(setIn(level, level.locks?.length === 1 ? ['locks'] : ['locks', index], undefined));
  editor.set({ opened: null });
  return CLICK;
}

export function placeSwitch(editor: Editor, place: Point): Gesture {
  const { level } = editor;
  const use = tileUnder(place);
  if (tileAt(level, use) === undefined) return CLICK;
  const path = ['triggers', level.triggers?.length ?? 0];
  editor.preview(setIn(level, path, { when: { use }, do: [] }), []);
  return thenAsk(editor, path, { path: [...path, 'do', 0, 'open'], wants: 'door' });
}
