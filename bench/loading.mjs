// How loading grows with a level's size: `npm run build`, then `node bench/loading.mjs`.
// The large level of each pair is at the limits, and the small one is a tenth of it.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { deflateSync } from 'node:zlib';
import { loadLevel } from '../dist/node/index.js';

const SIZES = [
  { side: 324, count: 2000 },
  { side: 1024, count: 20_000 },
];
const RUNS = 5;
const MOST_GROWTH = 12;

const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const wallsOf = (side) =>
  times(side * side, (cell) => Number((cell % side) % 8 === 7 && Math.floor(cell / side) % 8 > 1));

const castOf = ({ side, count }) =>
  times(count, (index) => {
    const columns = Math.floor(side / 2);
    return {
      kind: ['player', 'exit'][index] ?? 'rifleman',
      at: [(index % columns) * 2, Math.floor(index / columns) * 2],
    };
  });

function tiledMap(size, tiles) {
  const { side } = size;
  const objects = castOf(size).map(({ kind, at }) => ({
    type: kind,
    point: true,
    x: at[0] * 16 + 8,
    y: at[1] * 16 + 8,
  }));
  const layers = [
    { type: 'tilelayer', name: 'Walls', width: side, height: side, ...tiles },
    { type: 'objectgroup', name: 'Cast', objects },
  ];
  return { type: 'map', orientation: 'orthogonal', width: side, height: side, tilewidth: 16, tileheight: 16, layers };
}

function tmxMap(size, data) {
  const { side } = size;
  const objects = castOf(size).map(
    ({ kind, at }) => `<object type="${kind}" x="${at[0] * 16 + 8}" y="${at[1] * 16 + 8}"><point/></object>`,
  );
  return `<map orientation="orthogonal" width="${side}" height="${side}" tilewidth="16" tileheight="16">
<layer name="Walls" width="${side}" height="${side}">${data}</layer>
<objectgroup name="Cast">${objects.join('\n')}</objectgroup></map>`;
}

const FORMATS = {
  native(size) {
    const symbols = wallsOf(size.side)
      .map((wall) => '.#'[wall])
      .join('');
    const grid = times(size.side, (row) => symbols.slice(row * size.side, (row + 1) * size.side));
    return { grid, entities: castOf(size).map((entity, index) => ({ ...entity, id: `e${index}`, facing: 90 })) };
  },
  'Tiled, array': (size) => tiledMap(size, { data: wallsOf(size.side) }),
  'Tiled, zlib'(size) {
    const data = deflateSync(new Uint32Array(wallsOf(size.side))).toString('base64');
    return tiledMap(size, { encoding: 'base64', compression: 'zlib', data });
  },
  'TMX, CSV': (size) => tmxMap(size, `<data encoding="csv">${wallsOf(size.side)}</data>`),
  'TMX, elements': (size) =>
    tmxMap(
      size,
      `<data>${wallsOf(size.side)
        .map((gid) => (gid ? '<tile gid="1"/>' : '<tile/>'))
        .join('\n')}</data>`,
    ),
  LDtk(size) {
    const entityInstances = castOf(size).map(({ kind, at }) => ({ __identifier: kind, px: [at[0] * 16, at[1] * 16] }));
    const layerInstances = [
      { __type: 'Entities', __gridSize: 16, entityInstances },
      { __type: 'IntGrid', __gridSize: 16, __cWid: size.side, __cHei: size.side, intGridCsv: wallsOf(size.side) },
    ];
    return { jsonVersion: '1.5.3', levels: [{ identifier: 'Large', layerInstances }] };
  },
};

/** Processor time, which other programs disturb less than the clock, and the growth of peak memory in a first load. */
function measure(path) {
  const bytes = readFileSync(path);
  const before = process.memoryUsage().rss / 1024;
  let peak;
  const runs = times(RUNS, () => {
    const start = process.cpuUsage();
    loadLevel(bytes);
    peak ??= process.resourceUsage().maxRSS;
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  });
  return { ms: runs.sort((a, b) => a - b)[RUNS >> 1], mb: (peak - before) / 1024 };
}

function compare(folder) {
  const path = join(folder, 'level.json');
  const rows = Object.entries(FORMATS).map(([format, make]) => {
    const [small, large] = SIZES.map((size) => {
      const file = make(size);
      writeFileSync(path, typeof file === 'string' ? file : JSON.stringify(file));
      return JSON.parse(execFileSync(process.execPath, [fileURLToPath(import.meta.url), path], { encoding: 'utf8' }));
    });
    const growth = (key) =>
      `${small[key].toFixed(0)} → ${large[key].toFixed(0)} (×${(large[key] / small[key]).toFixed(1)})`;
    return [
      format,
      {
        'large file, MB': Number((statSync(path).size / 2 ** 20).toFixed(1)),
        ms: growth('ms'),
        'memory, MB': growth('mb'),
      },
    ];
  });
  console.log(`Loading ten times the tiles and entities. The aim is at most about ×${MOST_GROWTH}.`);
  console.table(Object.fromEntries(rows));
}

// Each level is measured in a process of its own.
if (process.argv[2]) console.log(JSON.stringify(measure(process.argv[2])));
else {
  const folder = mkdtempSync(join(tmpdir(), 'infight-bench-'));
  try {
    compare(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
