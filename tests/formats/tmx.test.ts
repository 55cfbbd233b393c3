import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BOX, BOX_GRID, bytesOf, CORNER, CORNER_GRID, csvLayer, tiled, tileLayer, tmx } from './maps.ts';
import { load, placed, read, refusal } from './support.ts';

const WALLS = csvLayer('Walls', BOX);
const objects = (...all) => `<objectgroup name="Cast">${all.join('')}</objectgroup>`;
const walls = (data) => `<layer name="Walls" width="5" height="4">${data}</layer>`;
const property = (name, value, type = 'string') => `<property name="${name}" type="${type}" value="${value}"/>`;
const TSX = `<tileset tilewidth="16" tileheight="16"><tile id="0"><properties>${property('collides', true, 'bool')}</properties></tile></tileset>`;

test.each([
  ['CSV', WALLS],
  ['base64', walls(`<data encoding="base64">\n   ${bytesOf(BOX).toString('base64')}\n  </data>`)],
  ['zlib', walls(`<data encoding="base64" compression="zlib">${deflateSync(bytesOf(BOX)).toString('base64')}</data>`)],
  [
    'elements',
    walls(
      `<data>${[...BOX.join('')].map((gid) => (gid === '.' ? '<tile/>' : `<tile gid="${gid}"/>`)).join('')}</data>`,
    ),
  ],
  ['a hidden layer in a group', `<group name="All">${csvLayer('Walls', BOX, 'visible="0"')}</group>`],
])('tiles as %s', (_, layer) => expect(load(tmx([layer])).grid).toEqual(BOX_GRID));

test('an infinite map is cropped, and its empty layers are passed over', () => {
  const chunk = `<data encoding="csv"><chunk x="-16" y="-16" width="3" height="2">0,1,1,\n0,0,1</chunk></data>`;
  const empty = '<layer name="Empty" width="5" height="4"><data encoding="csv"/></layer>';
  const floor =
    '<layer name="Floor"><data encoding="csv"><chunk x="-15" y="-15" width="1" height="1">2</chunk></data></layer>';
  expect(load(tmx([walls(chunk), empty, floor], 'infinite="1"')).grid).toEqual(['##', '.#']);
});

test.each([
  ['a byte order mark and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['blank lines before its declaration', (text) => `\n\n${text}`],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['a code fence', (text) => `Here it is:\n\`\`\`xml\n${text}\n\`\`\``],
  ['a doctype', (text) => text.replace('<map', '<!DOCTYPE map SYSTEM "map.dtd"><map')],
])('a file with %s loads like a clean one', (_, save) => expect(load(save(tmx([WALLS])))).toEqual(load(tmx([WALLS]))));

test('objects have their shapes, and properties of every type', () => {
  const stats = [
    property('hp', 80, 'int'),
    property('mask', true, 'bool'),
    property('facing', 90.5, 'float'),
    property('patrol', 9, 'object'),
    '<property name="name">Tom &amp; Ann</property>',
    `<property name="armor" type="class"><properties>${property('torso', 7, 'int')}</properties></property>`,
  ];
  const cast = objects(
    '<object id="1" type="player" x="24" y="24"><point/></object>',
    `<object id="2" class="rifleman" x="48" y="16" width="16" height="16"><properties>${stats.join('')}</properties><ellipse/></object>`,
    '<object id="9" x="40" y="40"><polyline points="0,0 16,0"/></object>',
  );
  expect(load(tmx([WALLS, cast])).entities[1]).toMatchObject({
    ...{ at: [3, 1], hp: 80, mask: true, facing: 90.5, name: 'Tom & Ann', armor: { torso: 7 } },
    patrol: [
      [2, 2],
      [3, 2],
    ],
  });
});

describe('other files, in either form', () => {
  const TSJ = { type: 'tileset', tiles: [{ id: 0, properties: [{ name: 'collides', value: true }] }] };

  test.each([
    ['an XML map and an XML tileset', tmx(['<tileset firstgid="1" source="sets/a.tsx"/>', csvLayer('A', CORNER)])],
    ['an XML map and a JSON tileset', tmx(['<tileset firstgid="1" source="a.tsj"/>', csvLayer('A', CORNER)])],
    [
      'a JSON map and an XML tileset',
      tiled([tileLayer('A', CORNER)], { tilesets: [{ firstgid: 1, source: 'sets/a.tsx' }] }),
    ],
  ])('%s', (_, map) => expect(load(map, { files: { 'sets/a.tsx': TSX, 'a.tsj': TSJ } }).grid).toEqual(CORNER_GRID));

  test('a template, with a tileset of its own', () => {
    const files = {
      't/guard.tx':
        '<template><tileset firstgid="1" source="../cast.tsx"/><object gid="1" width="16" height="16"/></template>',
      'cast.tsx': '<tileset tilewidth="16" tileheight="16"><tile id="0" type="medic"/></tileset>',
    };
    expect(placed(load(tmx([WALLS, objects('<object template="t/guard.tx" x="32" y="48"/>')]), { files }))).toEqual([
      'medic 2,2',
    ]);
  });

  test('a broken tileset is named with its line, and is not quoted', () => {
    const map = tmx(['<tileset firstgid="1" source="a.tsx"/>', WALLS]);
    const { said } = read(map, { files: { 'a.tsx': '<tileset>\n<secret></tileset>' } });
    expect(said).toMatch(/a.json:3:1: warning: the tileset "a.tsx" .* broken at line 2, column \d+/);
    expect(said).not.toMatch(/secret/);
  });
});

test.each(
  [
    [tmx([WALLS]).slice(0, -3), /^a.json:6:\d+: error: this XML is broken/],
    [tmx(['<!-- 😀😀 -->', '<layer name=Walls/>']), /^a.json:4:13: error: this XML is broken/],
    [tmx(['', walls('<data encoding="csv">1,x</data>')]), /^a.json:4:42: error: the layer "Walls" is corrupt/],
    [tmx([walls('<data encoding="csv">1,1</data>')]), /it has 2 tiles where 5 × 4 need 20/],
    [tmx([WALLS]).replace('orthogonal', 'isometric'), /^a.json:2:1: error: .*only orthogonal/],
    [tmx([WALLS]).replace('width="5"', 'width="2000"'), /past the limit of 1024 × 1024/],
    [tmx(['<group>'.repeat(100_000)]), /nested deeper than the limit/],
    [`<map>${'<a/>'.repeat(1_500_001)}</map>`, /past the limit of 1,500,000 elements/],
    [TSX, /this is a Tiled tileset, not a map/],
    ['<svg/>', /not a Tiled map: it begins with "<svg>"/],
    ['<!DOCTYPE map [<!ENTITY a SYSTEM "a.tsx">]><map>&a;</map>', /this XML is broken: named entity isn't defined/],
  ].map((row) => row.toReversed()),
)('says %s', (expected, file) => expect(refusal(file)).toMatch(expected));

test('a warning has the line of its object', () => {
  const { said } = read(tmx([WALLS, '<objectgroup>', '  <object type="medic" x="8" y="8"/>', '</objectgroup>']));
  expect(said).toMatch(/a.json:7:3: warning: the medic at \[0, 0\] was in a wall/);
});

test('no change to a file makes the reader fail', () => {
  const cast = objects(`<object id="1" gid="1" x="24" y="24"><properties>${property('hp', 1)}</properties></object>`);
  const file = tmx([TSX, WALLS, cast, '<imagelayer repeatx="1"><image source="a.png"/></imagelayer>']);
  const pieces = file.split(/(?<=[">])|(?=["<])/);
  const odd = fc.constantFrom('', '-1', '1e99', 'constructor', '__proto__', '<data/>', '<map/>', '<constructor/>', '0');
  const check = (index, text) => {
    expect(read(pieces.with(index, text).join('')).said).not.toMatch(/fault in Infight/);
  };
  fc.assert(fc.property(fc.nat(pieces.length - 1), odd, check), { seed: 7, numRuns: 300 });
});
