// For a long pass: RUNS=20000 SEED=2 npx vitest run tests/formats/properties
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { levelSchema } from '../../src/level/schema.ts';
import { writeLevel } from '../../src/level/writeLevel.ts';
import { Game } from '../../src/sim/game.ts';
import {
  BOX,
  bytesOf,
  CORNER,
  chunk,
  dot,
  entity,
  entityLayer,
  intGrid,
  ldtk,
  objectLayer,
  packedLayer,
  properties,
  tiled,
  tileLayer,
} from './maps.ts';
import { load, read, VERSION_1 } from './support.ts';

const settings = { numRuns: Number(process.env.RUNS ?? 150), seed: Number(process.env.SEED ?? 1) };
const options = { timeout: 60_000 + settings.numRuns * 100 };

const files = { 'a.tj': { type: 'template', object: { type: 'barrel', width: 8, height: 8 } } };
const objects = objectLayer('Things', [
  dot(1, 1, { name: 'player', properties: properties({ hp: 50, side: 'squad', weapon: 'smg' }) }),
  {
    gid: 1,
    x: 32,
    y: 48,
    width: 16,
    height: 16,
    rotation: 30,
    properties: properties({ kind: 'knight', patrol: 4, id: 'k', radius: 1 }),
  },
  {
    id: 4,
    x: 24,
    y: 24,
    polyline: [
      { x: 0, y: 0 },
      { x: 16, y: 16 },
    ],
  },
  dot(3, 2, { type: 'exit' }),
  { template: 'a.tj', x: 40, y: 20 },
]);
const tilesets = [{ firstgid: 1, tiles: [{ id: 0, type: 'enemy', properties: properties({ collides: true }) }] }];
const shapes = objectLayer('walls', [
  { x: 0, y: 0, width: 80, height: 16, ellipse: true, rotation: 5 },
  {
    x: 0,
    y: 48,
    polygon: [
      { x: 0, y: 0 },
      { x: 80, y: 0 },
      { x: 0, y: 16 },
    ],
  },
]);
const ldtkEntities = entityLayer([
  entity('Player', [16, 16], { kind: 'scout' }),
  entity('Enemy', [32, 32], { hp: 5, patrol: [{ cx: 1, cy: 1 }] }),
]);

const SAMPLES = {
  'a level': JSON.parse(VERSION_1),
  'a level with logic': JSON.parse(readFileSync(new URL('fixtures/version-1-logic.json', import.meta.url), 'utf8')),
  'a Tiled map': tiled([packedLayer(deflateSync(bytesOf(BOX)), 'zlib'), tileLayer('water', CORNER), objects], {
    tilesets,
  }),
  'an infinite Tiled map': tiled(
    [
      { type: 'group', offsetx: 16, layers: [{ type: 'tilelayer', name: 'Floor', chunks: [chunk(-1, 0, BOX)] }] },
      shapes,
      objects,
    ],
    { infinite: true },
  ),
  'an LDtk project': ldtk(
    [ldtkEntities, intGrid('A', ['11111', '1.2.1', '1...1', '11111'], { autoLayerTiles: [{ px: [16, 16] }] })],
    ['wall', 'door'],
  ),
};

const WORDS = [
  '',
  ' ',
  '__proto__',
  'constructor',
  'enemy',
  'squad',
  'player',
  'exit',
  'broodmother',
  'barrel',
  'gas',
  'jaws',
  'veteran',
  'smoke',
  'none',
  'boss',
  'spores',
  'a',
  'off',
  'kind',
  '#',
  '@@',
  '1e999',
  '\ud800',
  'İ'.repeat(64),
  'x'.repeat(300),
];
const NUMBERS = [0, -1, 1, 2, 0.5, -0.5, 1.4999, 1e-9, 60, 100, 1024, 9999, 100_000, 1e9, -1e300, 1.7e308];
const replacement = fc.oneof(
  fc.constantFrom(...NUMBERS),
  fc.constantFrom(...WORDS),
  fc.constantFrom(null, true, undefined),
  fc.jsonValue({ maxDepth: 1 }),
);
const anywhere = fc.noBias(fc.nat());
const edit = fc.record({
  where: anywhere,
  from: anywhere,
  how: fc.constantFrom('set', 'set', 'number', 'number', 'copy', 'move', 'rename'),
  value: replacement,
  word: fc.constantFrom(...WORDS),
  number: fc.constantFrom(...NUMBERS),
});

const slotsOf = (value) =>
  typeof value === 'object' && value ? Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])]) : [];
const put = (holder, key, value) =>
  Object.defineProperty(holder, key, { value, enumerable: true, writable: true, configurable: true });

function mutated(sample, edits) {
  const file = JSON.parse(JSON.stringify(sample));
  for (const { where, from, how, value, word, number } of edits) {
    const slots = slotsOf(file).filter(([holder, key]) => how !== 'number' || typeof holder[key] === 'number');
    if (slots.length === 0) continue;
    const [holder, key] = slots[where % slots.length];
    const [source, sourceKey] = slots[from % slots.length];
    const copy = structuredClone(source[sourceKey]);
    if (how === 'rename') put(holder, word, holder[key]);
    else if (how === 'move') put(holder, sourceKey, copy);
    else put(holder, key, structuredClone({ set: value, number, copy }[how]));
  }
  return file;
}

function expectRunsOrIsRefused(file) {
  const { level, problems, said, imported } = read(file, { files });
  expect(said).not.toMatch(/a fault in Infight|\[object |NaN/);
  expect(problems.some(({ severity }) => severity === 'error')).toBe(level === null);
  for (const { line, column } of problems) expect(Math.min(line, column)).toBeGreaterThanOrEqual(1);
  // An import repairs whatever the checks of a level would refuse.
  if (imported && !level)
    expect(said).toMatch(
      /error: .*(missing before|corrupt|limit|orientation|no tile layer|no level|is empty|is solid|not a map|compression|tileset)/,
    );
  if (!level) return;
  expect(levelSchema.safeParse(level).error).toBeUndefined();
  expect(load(writeLevel(level))).toEqual(level);
  const game = new Game(level, 1);
  for (let tick = 0; tick < 12; tick++) game.step();
  for (const { at, hp } of game.state().units) expect([...at, hp].every(Number.isFinite)).toBe(true);
}

test.each(Object.entries(SAMPLES))('%s with changed values loads and runs, or is refused', options, (_name, sample) => {
  load(sample, { files });
  fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) =>
      expectRunsOrIsRefused(mutated(sample, edits)),
    ),
    settings,
  );
});

test.each(Object.entries(SAMPLES))('%s with damaged bytes loads and runs, or is refused', options, (_name, sample) => {
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('{}[],:"\\\n/*-0`')));
  const damage = fc.array(fc.tuple(anywhere, fc.nat(3), fc.array(byte, { maxLength: 2 })), {
    minLength: 1,
    maxLength: 3,
  });
  fc.assert(
    fc.property(damage, (splices) => {
      const bytes = [...Buffer.from(JSON.stringify(sample))];
      for (const [where, cut, added] of splices) bytes.splice(where % bytes.length, cut, ...added);
      expectRunsOrIsRefused(Uint8Array.from(bytes));
    }),
    settings,
  );
});

test('converting a level and loading it again changes nothing', options, () => {
  const text = fc.string({ unit: 'binary', maxLength: 12 });
  const stats = fc.record(
    {
      name: text,
      hp: fc.double({ min: 1, max: 1e6, noNaN: true }),
      facing: fc.double({ min: -360, max: 360, noNaN: true }),
      mask: fc.boolean(),
      armor: fc.record({ head: fc.nat(9) }),
    },
    { requiredKeys: [] },
  );
  const rows = fc.array(fc.string({ unit: fc.constantFrom(...'..#+x%=~ rk'), maxLength: 9 }), { maxLength: 6 });
  fc.assert(
    fc.property(rows, text, stats, stats, (grid, name, own, kind) => {
      const legend = { '@': 'player', r: { kind: 'Rifleman', ...own }, k: 'My Kind' };
      const level = load({
        name,
        grid: [...grid, '@'],
        legend,
        content: { units: { 'my kind': { ...kind, facing: undefined } } },
      });
      const converted = writeLevel(level);
      expect(load(converted)).toEqual(level);
      expect(writeLevel(load(converted))).toBe(converted);
    }),
    settings,
  );
});
