// Builds small Tiled maps and LDtk projects from drawings, in which a digit is a tile id or an IntGrid value.
const cells = (rows) => [...rows.join('')].map((cell) => Number(cell) || 0);
const sizeOf = (rows) => ({ width: rows[0].length, height: rows.length });

export const BOX = ['11111', '1...1', '1...1', '11111'];
export const BOX_GRID = ['#####', '#...#', '#...#', '#####'];
export const CORNER = ['1....', '.....', '.....', '.....'];
export const CORNER_GRID = ['#....', '.....', '.....', '.....'];

export const properties = (values) => Object.entries(values).map(([name, value]) => ({ name, value }));
export const tileLayer = (name, rows, rest = {}) => ({
  type: 'tilelayer',
  name,
  ...sizeOf(rows),
  data: cells(rows),
  ...rest,
});
export const chunk = (x, y, rows) => ({ x, y, ...sizeOf(rows), data: cells(rows) });
export const objectLayer = (name, objects, rest = {}) => ({ type: 'objectgroup', name, objects, ...rest });
export const bytesOf = (rows) => Buffer.from(new Uint32Array(cells(rows)).buffer);
export const packedLayer = (bytes, compression) =>
  tileLayer('Walls', BOX, { encoding: 'base64', compression, data: bytes.toString('base64') });

/** A point object at the center of a tile. */
export const dot = (x, y, rest) => ({ point: true, x: x * 16 + 8, y: y * 16 + 8, ...rest });

export const tiled = (layers, rest = {}) => ({
  type: 'map',
  orientation: 'orthogonal',
  ...sizeOf(BOX),
  tilewidth: 16,
  tileheight: 16,
  tilesets: [],
  layers,
  ...rest,
});

export const intGrid = (name, rows, rest = {}) => ({
  __identifier: name,
  __type: 'IntGrid',
  __cWid: rows[0].length,
  __cHei: rows.length,
  __gridSize: 16,
  layerDefUid: 1,
  intGridCsv: cells(rows),
  ...rest,
});

export const entityLayer = (entityInstances, rest = {}) => ({
  __identifier: 'Entities',
  __type: 'Entities',
  __gridSize: 16,
  entityInstances,
  ...rest,
});

export const entity = (name, px, fields = {}, rest = {}) => ({
  __identifier: name,
  px,
  width: 16,
  height: 16,
  __pivot: [0, 0],
  fieldInstances: Object.entries(fields).map(([__identifier, __value]) => ({ __identifier, __value })),
  ...rest,
});

export const ldtk = (layerInstances, valueNames = ['walls'], rest = {}) => ({
  jsonVersion: '1.5.3',
  defs: {
    layers: [{ uid: 1, intGridValues: valueNames.map((identifier, index) => ({ identifier, value: index + 1 })) }],
  },
  levels: [{ identifier: 'First', layerInstances }],
  ...rest,
});

/** A map's tilesets, with something to say about tile 1. */
export const tileset = (tile, rest = {}) => ({ tilesets: [{ firstgid: 1, tiles: [{ id: 0, ...tile }], ...rest }] });

/** The start of a PNG, which is all that an import reads of it. */
export function png(width, height, padding = 0) {
  const bytes = Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1'), Buffer.alloc(17 + padding)]);
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  return bytes;
}

export const csvLayer = (name, rows, attributes = '') =>
  `<layer name="${name}" width="${rows[0].length}" height="${rows.length}" ${attributes}><data encoding="csv">\n${cells(rows)}\n</data></layer>`;

/** Each part is on a line of its own, from the third. */
export const tmx = (parts, attributes = '') =>
  [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<map orientation="orthogonal" width="5" height="4" tilewidth="16" tileheight="16" ${attributes}>`,
    ...parts,
    '</map>',
  ].join('\n');
