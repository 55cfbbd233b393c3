import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { STARTER } from '../../src/editor/model/starter.ts';
import { author, MemoryStorage, RICH } from './support.ts';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
const VERSION_1 = fixture('draft-1.json');

let storage: MemoryStorage;
beforeEach(() => {
  vi.useFakeTimers();
  storage = new MemoryStorage();
});
afterEach(() => vi.useRealTimers());

/** Makes an edit, and waits for it to be saved. */
function retitle({ editor }, name) {
  editor.change((level) => ({ ...level, name }));
  vi.advanceTimersByTime(1000);
}
const reloaded = () => author(undefined, storage);
const names = ({ session }) => session.drafts.list().map(({ name }) => name);

test('a draft of version 1 opens', () => {
  storage.setItem('infight.draft.old', VERSION_1);
  expect(reloaded().editor.level).toEqual(JSON.parse(fixture('level.json')));
});

test('work is saved as it goes, errors and all, and looking saves nothing', () => {
  const broken = { ...RICH, triggers: [{ when: { down: '' }, do: [] }] };
  const tab = author(broken, storage);
  tab.session.save();
  expect(storage.length).toBe(0);
  retitle(tab, 'One');
  retitle(tab, 'Two');
  expect(names(tab)).toEqual(['Two']);
  expect(reloaded().editor.level).toEqual({ ...broken, name: 'Two' });
});

test('opening a level saves the last one at once, and overwrites none', () => {
  const tab = author(RICH, storage);
  tab.editor.change((level) => ({ ...level, name: 'First' }));
  tab.session.load(RICH);
  retitle(tab, 'Second');
  expect(names(reloaded())).toEqual(['Second', 'First']);
});

test('two tabs on one draft each keep their work', () => {
  retitle(author(RICH, storage), 'Shared');
  const [left, right] = [reloaded(), reloaded()];
  retitle(left, 'Left');
  retitle(right, 'Right');
  retitle(left, 'Left again');
  retitle(right, 'Right again');
  expect(names(reloaded())).toEqual(['Right again', 'Left again']);
  expect(right.session.notices).toEqual([expect.stringContaining('Another tab')]);
});

test.each([
  ['cut short', VERSION_1.slice(0, 80)],
  ['of another form', '[null]'],
  ['changed inside', VERSION_1.replace(/("level": ?".{40})(.)/, (_, head, sign) => head + (sign === 'a' ? 'b' : 'a'))],
])('a draft that is %s is set aside, and the author told', (_, text) => {
  storage.setItem('infight.draft.bad', text);
  const { editor, session } = reloaded();
  expect(editor.level).toBe(STARTER);
  expect(session.notices).toEqual([expect.stringContaining('damaged')]);
  expect(session.drafts.damaged()).toMatchObject([{ text }]);
  expect(reloaded().session.notices).toEqual([]);
});

test('a damaged draft stays put when there is no room to move it, and so does a newer one', () => {
  storage.setItem('infight.draft.bad', '{');
  storage.setItem('infight.draft.new', '{ "version": 2 }');
  const before = new Map(storage.items);
  storage.room = 0;
  expect(reloaded().session.notices).toEqual([expect.stringContaining('damaged'), expect.stringContaining('newer')]);
  expect(storage.items).toEqual(before);
});

test('with the storage full, work stays in the tab, and is stored once there is room', () => {
  const tab = author(RICH, storage);
  retitle(tab, 'Old');
  const old = tab.session.draft;
  storage.room = [...storage.items.values()][0].length + 20;
  tab.session.load(RICH);
  retitle(tab, 'New');
  expect(tab.session.status).toBe('failed');
  expect(tab.session.notices).toEqual([expect.stringContaining('full')]);
  tab.session.openDraft(old);
  expect(names(tab)).toEqual(['New', 'Old']);
  tab.session.removeDraft(old);
  expect(names(reloaded())).toEqual(['New']);
  expect(tab.session.notices).toEqual([]);
  storage.room = 0;
  retitle(tab, 'Newer');
  expect(tab.session.notices).toEqual([expect.stringContaining('full')]);
});

test('with the storage forbidden, the editor still edits, switches drafts and plays', () => {
  const forbid = () => {
    throw new DOMException('denied', 'SecurityError');
  };
  const tab = author(undefined, new Proxy({}, { get: forbid }));
  retitle(tab, 'Mine');
  const { draft } = tab.session;
  tab.session.load(RICH);
  tab.session.openDraft(draft);
  tab.press('KeyP');
  expect(tab.played).toMatchObject([{ name: 'Mine' }]);
});
