import { describe, expect, test } from 'vitest';
import { levelSchema } from '../../src/level/schema.ts';
import { writeLevel } from '../../src/level/writeLevel.ts';
import { load, placed, read, room, VERSION_1 } from './support.ts';

describe('a clean level', () => {
  test('of version 1 loads with all that it says', () => {
    const { level, problems } = read(VERSION_1);
    const { legend, entities, grid, ...rest } = JSON.parse(VERSION_1);
    expect(problems).toEqual([]);
    expect(level).toMatchObject(rest);
    expect(level.entities).toMatchObject([...entities, { kind: 'scout', at: [2, 1] }, { ...legend.r, at: [9, 4] }]);
    expect(levelSchema.parse(level)).toEqual(level);
  });

  test('has walls for spaces and for what short rows leave out', () => {
    expect(load({ grid: [' @.', '.'], legend: { '@': 'player' } }).grid).toEqual(['#..', '.##']);
  });

  test("lists its entities, then the legend's in reading order", () => {
    const level = load({
      grid: ['.m🙂', 's..'],
      legend: { s: 'scout', m: 'medic', '🙂': 'raider' },
      entities: [{ kind: 'gunner', at: [0, 0] }],
    });
    expect(placed(level)).toEqual(['gunner 0,0', 'medic 1,0', 'raider 2,0', 'scout 0,1']);
  });

  test('gets ids that avoid the written ones', () => {
    const raider = { kind: 'raider', at: [2, 2] };
    const triggers = [{ when: { seconds: 1 }, do: [{ spawn: { ...raider, id: 'raider-2' } }] }];
    const level = load(room([raider, { ...raider, id: 'raider-1' }, { ...raider, id: 'Raider-1' }], { triggers }));
    expect(level.entities.map(({ id }) => id)).toEqual(['hero', 'raider-3', 'raider-1', 'Raider-1']);
  });

  test.each([
    [['exit', 'raider'], [{ type: 'exit' }]],
    [['raider'], [{ type: 'eliminate' }]],
    [['medic', 'barrel'], []],
  ])('with %j has the objectives %j', (kinds, objectives) => {
    expect(load(room(kinds.map((kind) => ({ kind, at: [3, 2] })))).objectives).toEqual(objectives);
  });

  test('can use the names that every object has', () => {
    const text = `{ "grid": ["@c"], "legend": { "@": "player", "c": { "kind": "__proto__", "id": "constructor", "grenades": { "constructor": 1 } } },
      "__proto__": { "name": "Polluted" }, "content": { "units": { "__proto__": { "hp": 7 } }, "grenades": { "constructor": {} } } }`;
    const level = load(text);
    expect(level.name).toBe('a');
    expect(Object.entries(level.content.units)).toEqual([['__proto__', { hp: 7 }]]);
    expect(load(writeLevel(level))).toEqual(level);
    expect({}).not.toHaveProperty('hp');
  });

  test('is written a row and an entity to a line', () => {
    expect(writeLevel(load({ grid: ['@.', '.#'], legend: { '@': 'player' } }))).toBe(`{
  "version": 1,
  "name": "a",
  "grid": [
    "..",
    ".#"
  ],
  "entities": [
    { "kind": "player", "id": "player-1", "at": [0, 0] }
  ],
  "objectives": [],
  "triggers": []
}
`);
  });
});

describe('a level loads like the clean file when typed with', () => {
  const clean = VERSION_1.replace('Every field', 'Café – “5 €”');
  const json = JSON.parse(clean);
  const rows = /"grid": \[[^\]]*\]/;
  const windows1252 = (text) =>
    Buffer.from(text.replace('–', '\x96').replace('“', '\x93').replace('”', '\x94').replace('€', '\x80'), 'latin1');

  test.each(
    Object.entries({
      'a BOM and CRLF': Buffer.from(`\uFEFF${clean.replaceAll('\n', '\r\n')}`),
      'CR alone': clean.replaceAll('\n', '\r'),
      'UTF-16 with a BOM': Buffer.from(`\uFEFF${clean}`, 'utf16le'),
      'UTF-16 without one': Buffer.from(clean, 'utf16le'),
      'big-endian UTF-16': Buffer.from(`\uFEFF${clean}`, 'utf16le').swap16(),
      'Windows-1252': windows1252(clean),
      'comments and trailing commas': `// it's "mine"\n${clean.replace('"entities": [', '"entities": [ /* who */').replaceAll(' }', ', }')}`,
      'a code fence': `\`\`\`json\n${clean}\`\`\`\n`,
      'a code fence in a message': `Here is "your" level:\r\n\r\n\`\`\`jsonc\r\n${clean}\`\`\`\r\nEnjoy {it}!`,
      'non-breaking spaces': clean.replace(/^ +/gm, '\u00a0\u00a0').replaceAll(': true', ':\u00a0true'),
      $schema: { $schema: 'level.schema.json', ...json },
      'keys in capitals': clean.replace(/"(\w{2,})":/g, (_, key) => `" ${key.toUpperCase()} ":`),
      'keys in snake case': clean.replace('shotsPerSecond', 'shots_per_second'),
      'kinds and keywords in any spelling': clean
        .replace('"knight"', '" Knight "')
        .replace('"weapon": "tack-gun"', '"weapon": "Tack Gun"')
        .replace('most wounded', 'mostWounded')
        .replace('"eliminate"', '"ELIMINATE"'),
      'full-width letters': clean.replace('"lab"', '"ｌａｂ"'),
      armour: clean.replace('"armor"', '"Armour"'),
      'numbers and flags in quotes': clean.replace(/": ([\d.]+|true)/g, '": "$1"').replace('[8, 1]', '["8", " 1"]'),
      null: clean
        .replace('"hp": 150', '"hp": 150, "patrol": null')
        .replace('"seconds": 0.1', '"seconds": 0.1, "down": null'),
      'x and y': clean
        .replace(/\[(\d+), (\d+)\]/g, '{ "x": $1, "Y": $2 }')
        .replace('[4, 1, 2, 3]', '{ "x": 4, "y": 1, "width": 2, "height": 3 }'),
      'no brackets around one item': clean
        .replace('["can"]', '"can"')
        .replace('[{ "open": [6, 2] }]', '{ "open": [6, 2] }')
        .replace('{ "type": "exit" }', '"exit"'),
      'the grid as one string': { ...json, grid: `\n${json.grid.join('\r\n')}\n` },
      'that string over several lines': clean.replace(rows, `"grid": "\n    ${json.grid.join('\r\n    ')}\n  "`),
    }),
  )('%s', (_form, typed) => {
    const { level, said } = read(typed);
    expect(said).toBe('');
    expect(writeLevel(level)).toBe(writeLevel(load(clean)));
  });
});

test.each([undefined, '', ' '])('a level whose name is %j is called after its file', (name) => {
  expect(load(room([], { name }), { name: 'maps/yard.json' }).name).toBe('yard');
});
