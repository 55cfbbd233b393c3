import { readPack } from '../../src/pack/readPack.ts';
import { writeZip } from '../../src/pack/zip.ts';
import { SVG } from '../editor/support.ts';
import { button, drag, exportedFile, openEditor } from './editorPage.ts';
import { expect, test } from './fixtures.ts';

const field = (page, label) => page.getByLabel(label, { exact: true });
const tab = (page, name) => page.getByRole('tab', { name }).click();

async function choose(page, label, name, content) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, label).click()]);
  await chooser.setFiles({ name, mimeType: '', buffer: Buffer.from(content) });
}

const HALL = {
  grid: ['#########', '#@...#.E#', '#########'],
  legend: { '@': 'player', E: 'exit' },
};

test('a key, a lock and an alarm are made in the editor, and played', async ({ page, game }) => {
  await game.open();
  await openEditor(page);
  await choose(page, 'Open', 'hall.json', JSON.stringify(HALL));
  await expect(page.getByText('cannot be reached')).toBeVisible();
  await button(page, 'Lock').click();
  await drag(page, [5, 1]);
  await drag(page, [3, 1]);
  await expect(page.getByRole('button', { name: 'Door at [5, 1], opened by key-1' })).toBeVisible();

  await button(page, '+ Switch').click();
  await drag(page, [5, 1]);
  await field(page, 'When').selectOption('Any of these');
  await button(page, '+ Add condition').click();
  await field(page, 'Any 2').selectOption('Pickup taken');
  await field(page, 'Do 1').selectOption('Set a variable');
  await button(page, '+ Add effect').click();
  await field(page, 'Do 2').selectOption('Play a sound');
  await button(page, 'Move Do 2 up').press('Enter');
  await expect(button(page, 'Move Do 1 up')).toBeFocused();
  await expect(page.getByRole('button', { name: 'T1 switch or key-1 taken → sound, set' })).toBeVisible();
  await button(page, '+ Variable').click();
  await field(page, 'Text').fill('The alarm rings!');
  await expect(page.getByText('No problems')).toBeVisible();

  await button(page, 'Play').click();
  expect((await game.until(({ tick }) => tick > 0)).variables.alarm ?? 0).toBe(0);
  await page.keyboard.down('d');
  await game.until(({ variables }) => variables.alarm === 1);
  await expect(page.getByText('The alarm rings!').first()).toBeVisible();
  await game.until(({ outcome }) => outcome === 'won');
});

test('a pack is opened, given a shared picture, reordered, reloaded and exported', async ({ page, game }) => {
  const mission = (name) =>
    JSON.stringify({ ...HALL, name, grid: HALL.grid.with(1, '#@..w..E#'), legend: { ...HALL.legend, w: 'warden' } });
  const manifest = { name: 'Job', missions: ['a.json', 'b.json'], content: { units: { warden: {} } } };
  const files = { 'pack.json': JSON.stringify(manifest), 'a.json': mission('Vault'), 'b.json': mission('Roof') };
  await game.open();
  await openEditor(page);
  await choose(page, 'Open', 'job.zip', writeZip(new Map(Object.entries(files))));
  await field(page, 'Par seconds').fill('45');
  await button(page, 'Move mission 1 down').click();
  await tab(page, 'Kinds');
  await button(page, 'warden').click();
  await choose(page, 'Use a picture from a file', 'Mask.svg', SVG);
  await expect(field(page, 'Look')).toHaveValue('mask');
  await field(page, 'Id').fill('chief');
  await field(page, 'Id').press('Enter');

  await page.reload();
  await expect(page.getByRole('heading', { name: 'Job 2/2 Vault' })).toBeVisible();
  const { pack, problems } = readPack(await exportedFile(page));
  expect(problems).toEqual([]);
  const level = { content: { units: { chief: { look: 'mask' } } }, looks: { mask: {} } };
  expect(pack.missions).toMatchObject([
    { path: 'b.json', level },
    { path: 'a.json', par: 45, level },
  ]);
  expect(String(Buffer.from(pack.files.get('art/mask.svg')))).toBe(SVG);
});
