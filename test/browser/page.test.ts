import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { playUntil } from '../support/server.ts';
import { button } from './chromium.ts';
import { openTab } from './pointer.ts';
import { useSite } from './site.ts';

const site = useSite();

test('a first visit, from the lobby into the first lesson, weighs under 250 KB gzipped', async () => {
  const page = await site.visit();
  await page.getByRole('link', { name: 'Learn to play' }).click();
  await page.getByLabel('Your name').fill('Newcomer');
  await button(page, 'Begin the battle').click();
  await page.locator('.battle').waitFor();
  const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  // Fonts, icons and the rest count whether or not this visit needed them.
  const isNeeded = (name) => !/-.{8}\.js$/.test(name) || fetched.some((url) => url.endsWith(`/${name}`));
  const files = readdirSync('dist/web', { recursive: true, withFileTypes: true }).filter(
    (entry) => entry.isFile() && isNeeded(entry.name),
  );
  const sizes = files.map(({ parentPath, name }) => gzipSync(readFileSync(join(parentPath, name))).length);
  expect(files.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['index.html', expect.stringMatching(/^index-.*\.js$/)]),
  );
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(250_000);
});

test('a screen that cannot be fetched says so, and comes on another try', async () => {
  const page = await site.visit();
  await page.route('**/club-page-*.js', (route) => route.abort(), { times: 1 });
  await page.getByRole('link', { name: 'Tournaments and ratings' }).click();
  expect(await page.getByRole('alert').innerText()).toContain('could not be fetched');
  await button(page, 'Try again').click();
  await page.getByRole('heading', { name: 'Tournaments' }).first().waitFor();
});

test('every test here runs as on a home network, without crypto.subtle, randomUUID or the clipboard', async () => {
  const page = await site.visit();
  const withheld = await page.evaluate(() => [
    typeof crypto.subtle,
    typeof crypto.randomUUID,
    typeof navigator.clipboard,
  ]);
  expect(withheld).toEqual(['undefined', 'undefined', 'undefined']);
});

test('names and chat stay text', async () => {
  const name = '<img src=x onerror=alert(1)>';
  const line = '</li><script>alert(2)</script><b id="bold">&amp;</b>';
  const host = await site.server.player(name);
  const { id } = await host.createMatch({ mission: 'firefight' });
  const match = await site.server.keep(host.join(id));
  const page = await site.visit();
  const expectText = async (text: string) => {
    await page.getByText(text).first().waitFor();
    expect(await page.locator('#app').locator('img, script, #bold').count()).toBe(0);
  };
  await expectText(name);
  await page.getByRole('link', { name }).click();
  await expectText(`${name} has a seat for you`);
  await page.getByLabel('Your name').fill('<b id="bold">me</b>');
  await button(page, 'Take a seat').click();
  await button(page, 'I am ready').click();
  await page.locator('.battle').waitFor();
  await openTab(page, 'Chat');
  await page.getByLabel('Message').fill(line);
  await page.keyboard.press('Enter');
  await expectText(line);
  await expect.poll(() => match.chat.map(({ text }) => text)).toEqual([line]);
  await openTab(page, 'Log');
  await match.concede();
  await expectText(`${name} concedes`);
});

test('the lobby says whose move it is, and every control has a name', async () => {
  const { clients, seats } = await site.server.table({ mission: 'firefight' });
  const { decision } = await playUntil(seats, ({ kind }) => kind === 'move');
  const page = await site.visit('', { as: clients[decision.seat] });
  const nameless = async () =>
    (await page.locator('body').ariaSnapshot()).match(
      /- (button|link|combobox|textbox|checkbox|slider|spinbutton)(?! ")\b.*/g,
    );
  await page.getByRole('link', { name: /Your move/ }).waitFor();
  expect(await nameless()).toBeNull();
  await page.getByRole('link', { name: /Your move/ }).click();
  await page.locator('.unit-chip').first().click();
  expect(await nameless()).toBeNull();
});

test('an uploaded list is checked: a misspelt unit is named, and a sound list takes the field', async () => {
  const page = await site.visit('#/new/firefight', { as: await site.server.player() });
  const upload = (unit: string) =>
    page
      .getByLabel('Upload list')
      .first()
      .setInputFiles({
        name: 'army.yaml',
        mimeType: 'text/yaml',
        buffer: Buffer.from(`name: Lone Vigil\nunits:\n  - unit: ${unit}\n`),
      });
  await upload('balthazar');
  expect(await page.getByRole('alert').innerText()).toMatch(/balthasar/i);
  await upload('balthasar');
  await page.getByRole('option', { name: /Lone Vigil/ }).waitFor({ state: 'attached' });
  await button(page, 'Begin the battle').click();
  await openTab(page, 'Forces');
  await page.getByRole('region', { name: 'Forces' }).getByText('Lone Vigil').waitFor();
});

test('a link to no match says so', async () => {
  const page = await site.visit('#/match/nothing');
  expect(await page.getByRole('alert').innerText()).toMatch(/no (such )?match/i);
});

test('the footer says that this is a fan project, and whose game it is', async () => {
  const page = await site.visit();
  expect(await page.locator('footer').innerText()).toMatch(/unofficial fan project.*belongs to Games Workshop,/);
});

test('the page carries no zod, which a constant kept beside a schema would bring along', () => {
  const scripts = readdirSync('dist/web/assets').filter((name) => name.endsWith('.js'));
  expect(scripts.map((name) => readFileSync(join('dist/web/assets', name), 'utf8').includes('ZodError'))).not.toContain(
    true,
  );
  expect(scripts).not.toEqual([]);
});
