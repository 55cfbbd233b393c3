import { readFileSync } from 'node:fs';
import { inFirefox } from './firefox.ts';
import { dummy, expect, hero, infight, room, test } from './fixtures.ts';

test('keys and mouse win a level, and one key restarts it', async ({ page, game }) => {
  const objectives = [{ type: 'eliminate' }, { type: 'exit' }];
  const exits = [3, 4, 5].map((column) => ({ kind: 'exit', at: [column, 1] }));
  await game.play(room([hero([4, 5]), dummy('a', [8, 5]), ...exits], { objectives }));
  await game.pointAt([8, 5]);
  await page.mouse.down();
  await game.untilUnit('a', ({ down }) => down);
  await page.mouse.up();
  await page.keyboard.down('KeyW');
  await game.until(({ outcome }) => outcome === 'won');
  await page.keyboard.up('KeyW');

  const results = page.getByRole('region', { name: 'Results' });
  await expect(results).toContainText('Mission complete');
  await expect(results.locator('[data-zone]')).toHaveCount(4);
  await page.keyboard.press('KeyR');
  expect(await game.state()).toMatchObject({ outcome: 'running', units: [{ at: [4, 5] }, { down: false }] });
  await expect(page.locator('#combat-log p')).toHaveCount(0);
});

test('keys and mouse win a fight in Firefox, whose own menu on Shift + right click pauses it', async ({ game }) => {
  const exits = [3, 4, 5].map((column) => ({ kind: 'exit', at: [column, 1] }));
  const level = room([hero([4, 5]), dummy('a', [8, 5]), ...exits], {
    objectives: [{ type: 'eliminate' }, { type: 'exit' }],
  });
  const url = await game.serve(game.save('level.json', level));
  await inFirefox(async (page) => {
    const { keyboard, mouse } = page;
    await page.goto(url);
    await page.waitForFunction(() => window.infight?.state()?.tick > 0);
    await mouse.move(...(await page.evaluate(() => window.infight.toScreen([8, 5]).map(Math.round))));
    await mouse.down();
    await page.waitForFunction(() => window.infight.state().units[1].down);
    await mouse.up();

    await keyboard.down('Shift');
    await mouse.down({ button: 'right' });
    await page.waitForSelector('.pause-banner');
    await mouse.up({ button: 'right' });
    await keyboard.up('Shift');
    await keyboard.press(' ');

    await keyboard.down('w');
    await page.waitForSelector('.end-screen.won');
  });
});

test('a loss offers its last ten seconds', async ({ page, game }) => {
  const triggers = [{ when: { seconds: 12 }, do: [{ explode: 'frag', at: [4, 5] }] }];
  await page.addInitScript(() => localStorage.setItem('infight.settings', '{"version":1,"data":{"gameSpeed":1.5}}'));
  await game.play(room([hero([4, 5], { hp: 10 })], { triggers }));
  await page.getByRole('button', { name: 'Watch the last 10 seconds' }).click();
  const firstShown = await page.waitForFunction(() => document.querySelector('.replay-time b')?.textContent);
  expect(await firstShown.jsonValue()).toBe('0:02');
});

test('an inputs file gives the same state as in Node, whatever the player does', async ({ page, game }) => {
  const enemies = ['rifleman', 'raider', 'grenadier', 'antelope'].map((kind, row) => ({ kind, at: [17, 2 + row * 2] }));
  const level = game.save('level.json', room([hero([4, 5], { hp: 9000 }), { kind: 'gunner', at: [3, 6] }, ...enemies]));
  const inputs = game.save('inputs.json', [
    { tick: 0, aim: [16, 5], throw: true },
    { tick: 60, throw: false, move: [0.4, 1] },
    { tick: 100, fire: true, move: [0, 0] },
    { tick: 400, move: [1, 0] },
  ]);
  await page.route('**/inputs.json', (route) => route.fulfill({ body: readFileSync(inputs) }));
  await page.goto(`${await game.serve(level)}&inputs=inputs.json&ticks=400`);
  await game.until(({ tick }) => tick > 0);
  await page.keyboard.down('KeyD');
  await page.mouse.click(600, 300);
  await game.until(({ tick }) => tick >= 400);
  await game.frames(5);
  expect(await game.state()).toEqual(JSON.parse(infight('simulate', level, '--inputs', inputs, '--ticks', 400)));
});

test('a pause freezes a fuse, and losing focus pauses and releases the keys', async ({ page, game }) => {
  await game.play(room([hero([4, 5]), dummy('a', [12, 5])]));
  await game.pointAt([12, 5]);
  await page.keyboard.press('KeyG');
  await game.ticks(5);
  for (const key of ['Space', 'Escape']) {
    await page.keyboard.press(key);
    const frozen = await game.state();
    await game.frames(10);
    expect(await game.state()).toEqual(frozen);
    await page.keyboard.press(key);
  }
  await game.untilUnit('a', ({ statuses }) => statuses.aggression > 0);

  await page.keyboard.down('KeyS');
  await game.untilUnit('hero', ({ at }) => at[1] > 5.2);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await expect(page.getByText('Tactical pause')).toBeVisible();
  const { at } = await game.unit('hero');
  await page.getByRole('button', { name: 'Resume' }).click();
  await game.ticks(40);
  expect((await game.unit('hero')).at[1] - at[1]).toBeLessThan(0.6);
});

async function saveReplay(page, testInfo) {
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save replay' }).click();
  const path = testInfo.outputPath('run.infight-replay');
  await (await downloading).saveAs(path);
  return path;
}

test('a paused run can be watched and saved, and its file loads again', async ({ page, game }, testInfo) => {
  await game.play(room([hero([4, 5]), dummy('a', [8, 5])]));
  await page.keyboard.down('KeyS');
  await game.ticks(20);
  await page.keyboard.up('KeyS');
  await page.keyboard.press('Escape');
  const paused = await game.state();
  const file = await saveReplay(page, testInfo);
  expect(JSON.parse(infight('replay', file))).toEqual(paused);

  await page.getByRole('button', { name: 'Watch replay' }).click();
  await expect(page.getByRole('slider')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Resume' })).toBeVisible();
  expect(await game.state()).toEqual(paused);

  await page.getByRole('button', { name: 'Title screen' }).click();
  const picker = page.getByLabel('Load level');
  await picker.setInputFiles({ name: 'cut', mimeType: 'text/plain', buffer: readFileSync(file).subarray(0, 99) });
  await expect(page.getByRole('alert')).toContainText(/cut:1:1: error: this replay/);
  await picker.setInputFiles(file);
  await expect(page.getByRole('slider')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('an unexpected error shows a message, and offers the replay', async ({ page, game }, testInfo) => {
  await game.play(room([hero([4, 5])]));
  await page.keyboard.press('Space');
  const last = await game.state();
  await page.evaluate(() => dispatchEvent(new ErrorEvent('error', { error: new Error('the wheels came off') })));
  await expect(page.getByRole('alert')).toContainText('the wheels came off');
  expect(JSON.parse(infight('replay', await saveReplay(page, testInfo)))).toEqual(last);
});
