import { expect, test } from 'vitest';
import { compileCatalog } from '../../src/content/catalog.ts';
import { SUPPLIES } from '../../src/content/grenades.ts';
import { BADGES, COLOR_NAMES, LOOKS } from '../../src/content/looks.ts';
import { badgeUrl, iconOf, iconUrl } from '../../src/view/icons.ts';
import { keyInsignia, wearsInsignia } from '../../src/view/insignia.ts';
import { blindTicksOf, statusLooksOf } from '../../src/view/statusLooks.ts';

test('every look has a picture of its own', () => {
  const looks = new Set([...Object.values(LOOKS).flat(), ...SUPPLIES, 'exit']);
  for (const look of looks) expect(iconUrl(look), look).toMatch(/^data:image\/svg\+xml,/);
  expect(new Set([...looks].map((look) => iconUrl(look))).size).toBe(looks.size);
});

test('an unknown look has none', () => {
  expect(iconUrl('constructor')).toBeUndefined();
});

test('every badge differs in every color', () => {
  const urls = BADGES.flatMap((badge) => COLOR_NAMES.map((color) => badgeUrl({ badge, color })));
  expect(new Set(urls).size).toBe(BADGES.length * COLOR_NAMES.length);
});

test('all but the squad and the plain enemy wear insignia', () => {
  const dressed = (factions) =>
    compileCatalog({ factions })
      .factions.list.filter(wearsInsignia)
      .map(({ kind }) => kind);
  expect(dressed({ cartel: {} })).toEqual(['neutral', 'cartel']);
  expect(dressed({ enemy: { color: 'pink' } })).toContain('enemy');
});

test('keys differ in both color and shape, however many doors each opens', () => {
  const insignia = [...keyInsignia([...'abacdefg'].map((key) => ({ at: [0, 0], key }))).values()];
  expect(new Set(insignia.map(({ color }) => color)).size).toBe(7);
  expect(new Set(insignia.map(({ badge }) => badge)).size).toBe(7);
});

test("a level's own statuses show by their traits and colors", () => {
  const statuses = { ice: { helpless: true, color: 'teal' }, soot: { blind: true }, rime: { color: 'teal' } };
  const catalog = compileCatalog({ content: { statuses } });
  const looks = (statuses) => statusLooksOf(catalog, { statuses, down: false });
  expect(looks({ aggression: 9, ice: 9 })).toMatchObject({ dazed: true, prone: false, dye: looks({ rime: 9 }).dye });
  expect(looks({ rime: 9, aggression: 9 }).dye).toBe(looks({ aggression: 9 }).dye);
  expect(looks({ rime: 9 }).dye).not.toBe(looks({ aggression: 9 }).dye);
  expect(looks({ knockdown: 9 })).toMatchObject({ dazed: false, prone: true, dye: null });
  expect(blindTicksOf(catalog, { statuses: { soot: 40, ice: 90 }, down: false })).toBe(40);
});

function iconFor(image) {
  const catalog = compileCatalog({ looks: { gem: { image } }, content: { items: { gem: { look: 'gem' } } } });
  return iconOf(catalog, catalog.items.byKind.get('gem'));
}

test.each([
  ['<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10">', 'width="512" height="256"'],
  [
    `<?xml version="1.0"?>\n<svg\n width='100%' height='100%' viewBox='0,0,10,20' stroke-width="2">`,
    'width="512" height="1024"',
  ],
  ['<svg width="4cm" height="3cm">', 'width="4cm" height="3cm"'],
])('the picture %j gets a size, and keeps its text', async (root, size) => {
  const svg = `${root}<text fill="#f0f">é 5%</text></svg>`;
  for (const data of [
    `;base64,${Buffer.from(svg).toString('base64')}`,
    `,${encodeURIComponent(svg)}`,
    `;utf8,${svg}`,
  ]) {
    const shown = await (await fetch(iconFor(`data:image/svg+xml${data}`))).text();
    expect(shown).toContain(`<svg ${size}`);
    expect(shown).toContain('<text fill="#f0f">é 5%</text>');
    expect(shown.match(/\swidth=/g)).toHaveLength(1);
  }
});

test.each(['data:image/svg+xml;base64,@@', 'data:image/svg+xml,%ff', 'art/gem.png'])(
  '%s gives way to the look',
  (image) => {
    expect(iconFor(image)).toBe(iconUrl('loot'));
  },
);
