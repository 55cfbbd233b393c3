import { dummy, expect, hero, room, test } from './fixtures.ts';

const mate = (kind, at, stats = {}) => ({ kind, id: kind, at, ...stats });

test('in the pause the player reads an enemy, switches, calls shots and gives orders', async ({ page, game }) => {
  const squad = [hero([4, 5]), mate('gunner', [4, 7]), mate('breacher', [4, 3])];
  await game.play(room([...squad, dummy('a', [8, 5], { hp: 90_000, armor: { torso: 7 } })]));
  const box = page.locator('#enemy-info-box');
  const clickAt = async (at, options = {}) => {
    await game.pointAt(at);
    await page.mouse.down(options);
    await page.mouse.up(options);
  };

  const loaded = page.locator('#unit-panel .ammo b');
  const fullMagazine = await loaded.textContent();
  await page.keyboard.press('Space');
  await game.pointAt([8, 5]);
  await expect(box).toBeHidden();
  await clickAt([8, 5]);
  await box.locator('[data-zone="torso"]').hover();
  await expect(page.getByRole('tooltip')).toContainText('Armor: 7');
  await box.locator('[data-zone="legs"]').click();
  await expect(box).toContainText('Next hit: legs');

  await page.keyboard.press('Tab');
  await expect(page.locator('#unit-panel')).toContainText('Gunner');
  await expect(box).toContainText('Heavy');
  for (const key of ['ArrowUp', 'Enter']) await page.keyboard.press(key);
  await expect(box).toContainText('Next hit: arms');
  await clickAt([4, 10], { button: 'right' });

  await page.keyboard.press('Digit1');
  await page.keyboard.press('Space');
  await expect(page.getByRole('tooltip')).toHaveCount(0);
  await game.untilUnit('gunner', ({ at }) => at[1] > 9.4);
  await expect(loaded, 'no click in the pause fired a shot').toHaveText(fullMagazine);
  await game.pointAt([8, 5]);
  await page.mouse.down();
  await expect(box).toContainText('Called shot in');
  expect((await game.unit('a')).wounds.map(({ zone }) => zone)).toContain('legs');
});

test('a diagram keeps its focus and tooltip as it changes', async ({ page, game }) => {
  await game.play(room([hero([4, 5], { wounds: [{ zone: 'torso', severity: 'minor' }] })]));
  const torso = page.locator('#unit-panel [data-zone="torso"]');
  await torso.focus();
  const { hp } = await game.unit('hero');
  await expect(page.locator('#unit-panel')).not.toContainText(new RegExp(`${hp}/100|100/100`));
  await expect(torso).toBeFocused();
  await expect(page.getByRole('tooltip')).toContainText('1/turn');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 844, height: 390 }, hasTouch: true });

  test('names with HTML stay text in every panel and log, and a tap calls a shot', async ({ page, game }) => {
    const named = (name) => ({ name: `<b id="x">${name}</b>` });
    const deck = [{ type: 'attack', reach: 4, arc: 360, locationDie: ['arms'] }];
    const monster = { kind: 'antelope', at: [6, 5], facing: 180, ai: 'hold', accuracy: 10, deck, ...named('Beast') };
    const triggers = [{ when: { seconds: 0 }, do: [{ message: '<b id="x">Hold</b> {throw}' }] }];
    const squad = [
      hero([4, 5], { hp: 9000, armor: { arms: 99 }, ...named('Ash') }),
      mate('medic', [12, 9], { ai: 'off', ...named('Doc') }),
    ];
    const objectives = [{ type: 'eliminate', text: '<b id="x">Win</b>' }];
    await game.play(room([...squad, monster], { triggers, objectives, ...named('Den') }));
    await expect(page.getByRole('status')).toHaveText('<b id="x">Hold</b> Throw');
    await page.keyboard.press('KeyT');
    // Paused from inside the page, since the attack log lasts only until the next attack.
    await page.waitForFunction(() => document.querySelector('#attack-log pre') && dispatchEvent(new Event('blur')));

    const panels = {
      '#unit-panel': 'Ash',
      '#squad': 'Doc',
      '#objectives': 'Win',
      '#enemy-info-box': 'Beast',
      '#attack-log': 'Beast',
    };
    for (const [panel, name] of Object.entries(panels)) {
      await expect(page.locator(panel)).toContainText(named(name).name);
      await expect(page.locator(panel)).toBeInViewport({ ratio: 1 });
    }
    await expect(page.locator('#wound-panel')).toBeInViewport({ ratio: 1 });
    await page.locator('#enemy-info-box [data-row="head"]').tap();
    await expect(page.getByRole('tooltip')).toContainText('Head');
    await expect(page.locator('#enemy-info-box')).toContainText('Next hit: head');
    for (const name of ['Map', 'Log']) await page.getByRole('button', { name }).tap();
    await expect(page.locator('#combat-log')).toContainText(named('Beast').name);
    await expect(page.locator('#combat-log')).toBeInViewport({ ratio: 1 });
    await page.keyboard.press('Escape');
    await expect(page.getByRole('region', { name: 'Menu' })).toContainText(named('Den').name);
    await expect(page.locator('#x')).toHaveCount(0);
  });
});

test('a panel thins out over an enemy, and the pause shows the plan', async ({ page, game }) => {
  const grid = Array(21).fill('.'.repeat(40));
  await game.play(room([hero([20, 10]), dummy('lurker', [7, 16]), { kind: 'exit', at: [38, 1] }], { grid }));
  await expect(page.locator('#unit-panel')).toHaveAttribute('data-see-through');
  await expect(page.locator('#mission-plan')).toHaveCount(0);

  await page.keyboard.press('Space');
  await expect(page.locator('#unit-panel')).not.toHaveAttribute('data-see-through');
  await expect(page.locator('#mission-plan .marks > *')).toHaveClass(['exit', 'survivor steered']);
});
