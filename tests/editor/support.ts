import { commandFor } from '../../src/editor/commands.ts';
import { beginGesture } from '../../src/editor/gestures.ts';
import { EditorSession } from '../../src/editor/session.ts';

/** A browser's storage, which refuses to hold more than `room` characters. */
export class MemoryStorage {
  items = new Map<string, string>();
  room = Number.POSITIVE_INFINITY;

  get length() {
    return this.items.size;
  }
  key = (index) => [...this.items.keys()][index] ?? null;
  getItem = (key) => this.items.get(key) ?? null;
  removeItem = (key) => void this.items.delete(key);
  setItem(key, value) {
    if ([...new Map(this.items).set(key, value).values()].join('').length > this.room) {
      throw new DOMException('full', 'QuotaExceededError');
    }
    this.items.set(key, value);
  }
}

/** An editor with no page, driven by the same gestures and keys. */
export function author(level?, storage = new MemoryStorage()) {
  const played = [];
  const session = new EditorSession(() => storage, { onPlay: (ready) => played.push(ready), onExit() {} });
  const { editor } = session;
  if (level) session.load(level);
  else session.openLatest();
  return {
    session,
    editor,
    played,
    drag([at, ...rest], modifiers = {}) {
      const gesture = beginGesture(editor, { at, ...modifiers });
      for (const point of rest) gesture.move(point);
      gesture.end?.();
      editor.commit();
    },
    press(...chords) {
      for (const chord of chords) {
        const modifiers = { ctrlKey: chord.includes('Ctrl+'), shiftKey: chord.includes('Shift+') };
        commandFor({ code: chord.split('+').at(-1), key: '', ...modifiers }).run(session);
      }
    },
  };
}

/** Uses every part of the format that an edit could disturb. */
export const RICH = {
  name: 'Yard ✓',
  grid: ['##########', '#@.....🐜.#', '#..~~..r.#', '#......x', '#........#', '##########'],
  legend: { '@': 'scout', '🐜': 'crawler', r: { kind: 'veteran', patrol: [[6, 4]] } },
  entities: [
    { kind: 'knight', id: 'boss', at: [4, 4], patrol: [[2, 4]] },
    { kind: 'exit', at: [8, 4] },
  ],
  objectives: [{ type: 'eliminate', ids: ['boss'] }],
  triggers: [
    { when: { enter: [2, 1, 2, 2] }, do: [{ spawn: { kind: 'raider', at: [5, 1], patrol: [[5, 3]] } }] },
    { when: { down: 'boss' }, do: [{ open: [7, 3] }, { explode: 'gas', at: [1, 3] }] },
  ],
  waves: { from: [[1, 4]], kinds: [{ kind: 'crawler' }], everySeconds: 20, size: 2, maxAlive: 9 },
  content: { units: { veteran: { extends: 'rifleman', hp: 80 } } },
};

export const SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>';
