import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import * as z from 'zod';
import { exportBackup, importBackup } from '../../src/storage/backup.ts';
import { Drafts } from '../../src/storage/drafts.ts';
import { SafeStorage } from '../../src/storage/safeStorage.ts';
import { changeSettings, DEFAULT_SETTINGS, loadSettings } from '../../src/storage/settings.ts';
import { Store } from '../../src/storage/store.ts';
import { Stored } from '../../src/storage/stored.ts';

const KEY = 'infight.settings';
const fixture = (name) => readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), 'utf8');

/** One browser's storage. Each `tab()` is a visit. */
function browser(initial = {}) {
  const entries = new Map(Object.entries(initial));
  const storage = {
    isFull: false,
    getItem: (key) => entries.get(key) ?? null,
    setItem(key, text) {
      if (storage.isFull) throw new DOMException('full', 'QuotaExceededError');
      entries.set(key, text);
    },
    removeItem: (key) => entries.delete(key),
    key: (index) => [...entries.keys()][index],
    get length() {
      return entries.size;
    },
  };
  const tab = () => {
    const store = new Store(() => storage);
    return { store, settings: loadSettings(store) };
  };
  return { entries, storage, tab, drafts: () => new Drafts(new SafeStorage(() => storage), expect.unreachable) };
}

afterEach(() => vi.unstubAllGlobals());

describe('settings', () => {
  test('version 1 loads, with every field', () => {
    const { settings, store } = browser({ [KEY]: fixture('settings-1') }).tab();
    expect(settings).toEqual({ ...JSON.parse(fixture('settings-1')).data, padLayouts: {} });
    expect(store.notices).toEqual([]);
  });

  test('follow a wish for reduced motion until the player chooses', () => {
    vi.stubGlobal('matchMedia', () => ({ matches: true }));
    const { tab } = browser();
    changeSettings(tab().settings, { shake: 0.5 });
    expect(tab().settings).toMatchObject({ shake: 0.5, flashes: false });
  });

  test.each(['', '{"version":1,"da', 'null', '[]', '{"version":1}', '{"version":1,"data":{"gameSpeed":0}}'])(
    'damaged as %j are set aside',
    (text) => {
      const { tab, entries } = browser({ [KEY]: text });
      const { settings, store } = tab();
      expect(settings).toEqual(DEFAULT_SETTINGS);
      expect(store.notices).toEqual([expect.stringContaining('set aside')]);
      changeSettings(settings, { blood: false });
      expect([...entries.values()]).toContain(text);
      expect(tab()).toMatchObject({ settings: { blood: false }, store: { notices: [] } });
    },
  );

  test('a second damaged copy does not replace the first, and with no room to move it one stays put', () => {
    const { tab, entries, storage } = browser({ [KEY]: 'first' });
    tab();
    entries.set(KEY, 'second');
    storage.isFull = true;
    const { settings } = tab();
    changeSettings(settings, { blood: false });
    expect(entries.get(KEY)).toBe('second');
    storage.isFull = false;
    changeSettings(settings, { patterns: true });
    expect([...entries.values()]).toEqual(['first', 'second', expect.stringContaining('blood')]);
  });

  test('a newer version’s are left where that version will find them', () => {
    const newer = '{"version":2,"data":"anything"}';
    const { tab, entries } = browser({ [KEY]: newer });
    const { settings, store } = tab();
    changeSettings(settings, { blood: false });
    expect(store.notices).toEqual([expect.stringContaining('newer version')]);
    expect([entries.get(KEY), tab().settings.blood]).toEqual([newer, false]);
  });

  test('two tabs keep each other’s changes, also those made while the storage was full', () => {
    const { tab, storage } = browser();
    const [one, other] = [tab(), tab()];
    storage.isFull = true;
    changeSettings(one.settings, { blood: false });
    expect(one.store.notices).toEqual([expect.stringContaining('full')]);
    storage.isFull = false;
    changeSettings(other.settings, { shake: 0 });
    changeSettings(one.settings, { musicVolume: 0 });
    changeSettings(other.settings, { patterns: true });
    expect(tab().settings).toMatchObject({ blood: false, shake: 0, musicVolume: 0, patterns: true });
  });
});

test('an older version is upgraded', () => {
  const { store } = browser({ 'infight.scores': '{"version":1,"data":7}' }).tab();
  const kind = {
    name: 'scores',
    version: 2,
    schema: z.array(z.number()),
    fresh: () => [],
    merge: (mine) => mine,
    upgrade: (score) => [score],
  };
  expect(new Stored(kind, store).value).toEqual([7]);
});

describe('a backup', () => {
  const text = fixture('backup-1');
  const changed = (change) => JSON.stringify({ ...JSON.parse(text), ...change });

  test.each([
    ['as exported', text],
    ['with a BOM and CRLF', `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['in UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['in a code fence', `\`\`\`json\n${text}\`\`\``],
  ])('of version 1 imports %s', (_, content) => {
    const { tab, drafts } = browser();
    const { store, settings } = tab();
    expect(importBackup(content, store)).toBe('Imported settings, 1 draft.');
    expect([settings.blood, drafts().list()[0].name]).toEqual([false, 'Yard']);
  });

  test('carries settings and drafts to another browser, once however often it is imported', () => {
    const [from, to] = [browser({ [KEY]: fixture('settings-1') }), browser()];
    from.drafts().save({ name: 'Café', grid: ['#'] }, null);
    const { store, settings } = to.tab();
    changeSettings(settings, { shake: 1 });
    for (const _ of [1, 2]) importBackup(exportBackup(from.tab().store), store);
    expect(to.tab().settings).toEqual(from.tab().settings);
    expect(to.drafts().list()).toMatchObject([{ name: 'Café' }]);
  });

  test.each([
    ['', 'empty'],
    [text.slice(0, 60), 'line 5: a closing } is missing'],
    ['{"grid":["#"]}', 'not a file that Export made'],
    [changed({ version: 2 }), 'newer version'],
    [changed({ version: '1' }), '"version" part is damaged'],
    [changed({ drafts: ['abc'] }), 'draft number 1'],
    [changed({ values: { settings: { version: 1, data: { shake: 9 } } } }), 'shake'],
    [changed({ values: { settings: { version: 2 } } }), 'newer version'],
  ])('that is bad changes nothing (%#)', (content, reason) => {
    const { tab, entries } = browser();
    expect(() => importBackup(content, tab().store)).toThrow(reason);
    expect(entries.size).toBe(0);
  });
});
