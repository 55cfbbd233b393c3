import { fileURLToPath } from 'node:url';
import { MISSIONS } from '../../src/campaign/missions.ts';
import { expect, infight, test } from './fixtures.ts';

const FIRST = fileURLToPath(new URL(`../../levels/campaign/${MISSIONS[0].id}.json`, import.meta.url));
/** Game time between two looks at the screen. The test holds the clock, so a slow machine plays no worse. */
const STRIDE_MS = 100;
const MOST_STRIDES = 900;

const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const placesOf = ({ entities }, wanted) => entities.filter(({ kind }) => kind === wanted).map(({ at }) => at);

/** For each tile, the next one on the way to the exit. */
function signposts(level) {
  const queue = placesOf(level, 'exit');
  const next = new Map(queue.map((at) => [String(at), at]));
  const barrels = placesOf(level, 'barrel');
  for (const [x, y] of queue)
    for (const at of [
      [x - 1, y],
      [x + 1, y],
      [x, y - 1],
      [x, y + 1],
    ]) {
      const isOpen = '.+~'.includes(level.grid[at[1]][at[0]]) && barrels.every((barrel) => distance(barrel, at) > 1);
      if (!isOpen || next.has(String(at))) continue;
      next.set(String(at), [x, y]);
      queue.push(at);
    }
  return next;
}

/** Walks to the exit with the keys, and shoots whoever comes close with the mouse. */
async function fightToExit(page, game, level) {
  const next = signposts(level);
  const held = new Set();
  async function hold(control, on) {
    if (held.has(control) === on) return;
    held[on ? 'add' : 'delete'](control);
    const way = on ? 'down' : 'up';
    await (control === 'Mouse' ? page.mouse[way]() : page.keyboard[way](control));
  }

  let goal = null;
  for (let stride = 0; stride < MOST_STRIDES; stride++) {
    const { outcome, units } = await game.state();
    if (outcome !== 'running') break;
    const { at, hp, maxHp } = units.find(({ side }) => side === 'squad');
    goal = next.get(String(at.map(Math.round))) ?? goal;
    const [dx, dy] = [goal[0] - at[0], goal[1] - at[1]];
    const foe = units.find((unit) => unit.side === 'enemy' && !unit.down && distance(unit.at, at) < 6);
    if (foe) await page.mouse.move(...(await page.evaluate((place) => window.infight.toScreen(place), foe.at)));
    const Mouse = Boolean(foe) && placesOf(level, 'barrel').every((barrel) => distance(barrel, at) > 6);
    const wanted = {
      KeyA: dx < -0.25,
      KeyD: dx > 0.25,
      KeyW: dy < -0.25,
      KeyS: dy > 0.25,
      KeyH: hp < maxHp / 3,
      Mouse,
    };
    for (const [control, on] of Object.entries(wanted)) await hold(control, on);
    await page.clock.fastForward(STRIDE_MS);
  }
  for (const control of [...held]) await hold(control, false);
}

test('a first visit wins the first mission, and finds the second unlocked after a reload', async ({ page, game }) => {
  test.slow();
  await page.setViewportSize({ width: 844, height: 390 });
  await page.clock.install({ time: 0 });
  await game.open();
  const cards = page.locator('.level-card');
  await page.getByRole('button', { name: 'Missions' }).click();
  await expect(cards.nth(0)).toBeEnabled();
  await expect(cards.nth(1)).toBeDisabled();

  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await page.getByRole('button', { name: 'Easy' }).click();
  await page.clock.pauseAt(3_600_000);
  await page.getByRole('button', { name: 'Start' }).click();
  await fightToExit(page, game, JSON.parse(infight('convert', FIRST)));
  expect((await game.state()).outcome).toBe('won');
  await page.clock.resume();

  await expect(page.getByRole('region', { name: 'Results' })).toContainText(/Rank[SABC]/);
  await page.getByRole('button', { name: 'Next mission' }).click();
  await expect(page.getByRole('region', { name: 'Briefing' })).toContainText('Mission 2 of');

  await page.reload();
  await page.getByRole('button', { name: 'Missions' }).click();
  await expect(cards.nth(0)).toContainText(/[SABC] \d+:\d\d/);
  await expect(cards.nth(1)).toBeEnabled();
  await expect(cards.nth(2)).toBeDisabled();
  await page.getByRole('button', { name: 'Continue' }).click();
  await expect(page.getByRole('button', { name: 'Easy' })).toHaveAttribute('aria-pressed', 'true');
});
