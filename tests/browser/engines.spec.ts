// Node records a run, and each browser opens the file. The viewer runs it again and compares every hash in it.
import { writeFileSync } from 'node:fs';
import { writeReplay } from '../../src/replay/file.ts';
import { makeTrack } from '../../src/replay/track/makeTrack.ts';
import { GRENADES, isBurstOf, MONSTERS, PROPS, recordShowcase, WEAPONS } from '../replay/showcase.ts';
import { inFirefox } from './firefox.ts';
import { expect, test } from './fixtures.ts';

const events = [];
let files: Record<string, Uint8Array>;

// Each test runs a crowded recording twice, in a browser that has no GPU.
test.describe.configure({ timeout: 360_000 });

test.beforeAll(() => {
  const { recording } = recordShowcase((_, latest) => events.push(...latest));
  const { track } = makeTrack(recording);
  // The same run with other dice shows that a difference would be seen.
  files = {
    same: writeReplay(recording, track),
    differs: writeReplay({ ...recording, seed: recording.seed + 1 }, track),
  };
});

/** Opens each file with `open(path)`, which gives the viewer's verdict. */
async function expectVerdicts(game, open) {
  for (const [verdict, bytes] of Object.entries(files)) {
    const path = game.save(`${verdict}.infight-replay`, '');
    writeFileSync(path, bytes);
    expect(await open(path)).toBe(verdict);
  }
}

const CHECKED = '.replay:not([data-verdict=checking])';

test('the recording uses every weapon, grenade, prop and monster', () => {
  const used = (types, field) => events.filter(({ type }) => types.includes(type)).map((event) => event[field]);
  expect(used(['shot', 'swing'], 'weapon')).toEqual(expect.arrayContaining(WEAPONS));
  expect(used(['throw'], 'grenade')).toEqual(expect.arrayContaining(GRENADES));
  expect(used(['explosion'], 'grenade')).toEqual(expect.arrayContaining(GRENADES));
  for (const prop of PROPS)
    expect(
      events.filter((event) => isBurstOf(prop, event)),
      prop,
    ).toHaveLength(1);
  expect(used(['maul'], 'by')).toEqual(expect.arrayContaining(MONSTERS.map((kind) => `monster-${kind}`)));
  expect(used(['status'], 'status')).toEqual(expect.arrayContaining(['aggression', 'blind', 'stun']));
  expect(used(['impact'], 'ricochet')).toContain(true);
});

test('Chromium gives the same hashes as Node', async ({ game, page }) => {
  await expectVerdicts(game, async (path) => {
    await game.open();
    await page.locator('input[type=file]').setInputFiles(path);
    return page.locator(CHECKED).getAttribute('data-verdict');
  });
});

test('Firefox gives the same hashes as Node', async ({ game }) => {
  const url = await game.serve();
  await inFirefox((page) =>
    expectVerdicts(game, async (path) => {
      await page.goto(url);
      await (await page.waitForSelector('input[type=file]')).uploadFile(path);
      return (await page.waitForSelector(CHECKED)).evaluate((viewer) => viewer.getAttribute('data-verdict'));
    }),
  );
});
