// Draws the tilesets of levels/examples/garden.
import { writeFileSync } from 'node:fs';
import { crc32, deflateSync } from 'node:zlib';

const CLEAR = -1;
/** The color that trees.tsx calls transparent. It also fills the gaps between tiles, where any bleeding would show. */
const KEY = 0xff00ff;
const [SIDE, MARGIN, SPACING, COLUMNS] = [16, 1, 2, 6];

function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  const word = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}

function save(name, width, height, colorAt) {
  const rows = Buffer.alloc(height * (1 + width * 4));
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const color = colorAt(x, y);
      if (color !== CLEAR) rows.writeUInt32BE(color * 256 + 255, y * (1 + width * 4) + 1 + x * 4);
    }
  }
  const header = Buffer.from([0, 0, 0, width, 0, 0, 0, height, 8, 6, 0, 0, 0]);
  const chunks = [chunk('IHDR', header), chunk('IDAT', deflateSync(rows)), chunk('IEND', Buffer.alloc(0))];
  const file = new URL(`../levels/examples/garden/art/${name}.png`, import.meta.url);
  writeFileSync(file, Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), ...chunks]));
}

const noise = (x, y, salt = 0) => Math.abs(Math.sin(x * 12.9898 + y * 78.233 + salt) * 43758.5453) % 1;
const within = (x, y, left, top, right, bottom) => x >= left && x <= right && y >= top && y <= bottom;
const isEdge = (x, y) => !within(x, y, 1, 1, 14, 14);

const grass = (x, y) => (noise(x, y) < 0.06 ? 0x7d9160 : noise(x, y, 1) < 0.08 ? 0x5f744b : 0x6b8053);
const gravel = (x, y) => (noise(x, y, 2) < 0.12 ? 0xa39473 : 0xb8a986);
const boards = (x, y) => (y % 4 === 3 || (x + (y >> 2) * 5) % 16 === 0 ? 0x84684c : 0x9c7d5b);
const bricks = (x, y) => (y % 4 === 3 || (x + (y & 4)) % 8 === 0 ? 0x3c3540 : y % 4 === 0 ? 0x7a6a76 : 0x625562);
const door = (x, y) => (isEdge(x, y) ? 0x3a2414 : within(x, y, 11, 7, 12, 8) ? 0xf0d070 : x % 4 ? 0xb8642a : 0x8a4a20);
const crate = (x, y) => (isEdge(x, y) ? 0x4a3018 : x === y || !within(x, y, 3, 3, 12, 12) ? 0xd9a85c : 0xa87a3c);
const pane = (x, y) => (y === 5 || y === 10 ? 0x3c5560 : y > 5 && y < 10 ? ((x + y) % 6 ? 0xa8dcec : 0xffffff) : CLEAR);
const water = (frame) => (x, y) => ((x + frame * 3 + (y >> 2) * 5) % 8 < 3 && y % 4 === 1 ? 0x8fc0dc : 0x4482ac);
/** It has no symmetry, so each of the eight flips looks different. */
const flag = (x, y) => (within(x, y, 3, 2, 4, 13) ? 0x5c5040 : within(x, y, 5, 2, 12 - (y - 2), 7) ? 0xf2ead2 : CLEAR);
const flowers = (x, y) => (noise(x >> 1, y >> 1, 3) < 0.13 ? 0xffffff : CLEAR);

const TILES = [grass, gravel, boards, bricks, door, crate, pane, water(0), water(1), water(2), flag, flowers];
const STEP = SIDE + SPACING;
const sheetSide = (tiles) => 2 * MARGIN + tiles * STEP - SPACING;
save('ground', sheetSide(COLUMNS), sheetSide(TILES.length / COLUMNS), (x, y) => {
  const [across, down] = [x - MARGIN, y - MARGIN];
  if (across < 0 || down < 0 || across % STEP >= SIDE || down % STEP >= SIDE) return KEY;
  return TILES[Math.floor(down / STEP) * COLUMNS + Math.floor(across / STEP)](across % STEP, down % STEP);
});

save('trees', 64, 40, (sheetX, y) => {
  const [x, shades] = [sheetX % 32, sheetX < 32 ? [0x24402c, 0x35593a, 0x4a7448] : [0x5c3420, 0x96562a, 0xc07c38]];
  const distance = Math.hypot(x - 15.5, y - 15) + noise(x >> 1, y >> 1) * 2;
  if (distance < 15) return shades[distance > 13.5 ? 0 : x + y + noise(x, y) * 8 < 30 ? 2 : 1];
  return within(x, y, 13, 20, 18, 38) ? (x > 16 ? 0x3e2a1a : 0x5e4028) : KEY;
});

save('rug', 24, 12, (x, y) => (!within(x, y, 1, 1, 22, 10) ? 0xe0c890 : x < 6 && y < 6 ? 0x30486c : 0x7c3848));

save('sundial', 40, 40, (x, y) => {
  const distance = Math.hypot(x - 19.5, y - 19.5);
  if (distance > 19.5) return CLEAR;
  return distance > 17.5 || within(x, y, 19, 5, 20, 20) ? 0x6c6860 : distance % 6 < 1 ? 0xaca698 : 0xcac4b4;
});
