import { expect, test } from 'vitest';
import { button } from './chromium.ts';
import { openTab } from './pointer.ts';
import { useSite } from './site.ts';

const site = useSite();

async function musterWithList(guestScreen = {}) {
  const [host, guest] = [await site.server.player(), await site.server.player()];
  const match = await host.createMatch({ mission: 'firefight' });
  for (const player of [host, guest]) await site.server.keep(player.join(match.id, { ready: false }));
  const hostPage = await site.visit(`#/match/${match.id}`, { as: host });
  const page = await site.visit(`#/match/${match.id}`, { as: guest, ...guestScreen });
  await hostPage.getByLabel('Upload list').setInputFiles('examples/armies/with-notes.yaml');
  for (const each of [hostPage, page]) await each.getByRole('region', { name: 'Notes on Mistwalkers' }).waitFor();
  return { hostPage, page };
}

test("the other seat reads a list's notes before it confirms, and a card marks them and explains its rules", async () => {
  const { hostPage, page } = await musterWithList();
  const notes = await page.getByRole('region', { name: 'Notes on Mistwalkers' }).innerText();
  expect(notes).toContain('Veil of Mist is not enforced. Mist Seer and Glade Wardens');
  expect(notes).toContain('Once a game, the unit may re-roll its cover saves.');
  expect(notes).toContain('Moonlit, on Crescent glaive, is not enforced.');
  await page.getByText('Mistwalkers (Eldar, 365 points)').waitFor();

  for (const each of [hostPage, page]) await button(each, 'I am ready').click();
  await openTab(page, 'Forces');
  await page
    .getByRole('region', { name: 'Forces' })
    .getByRole('button', { name: /^Mist Seer/ })
    .click();
  const card = page.getByRole('article', { name: 'Card of Mist Seer' });
  const tip = () => page.getByRole('tooltip').allInnerTexts();
  const { rules } = await (await site.server.player()).catalogue();
  const summaryOf = (id: string) => rules.find((rule) => rule.id === id)!.summary;

  await card.getByRole('button', { name: 'Veil of Mist not enforced' }).hover();
  await expect.poll(tip).toEqual([expect.stringContaining('may re-roll its cover saves')]);
  await card.getByRole('button', { name: 'Feel No Pain (4+)' }).hover();
  await expect.poll(tip).toEqual([summaryOf('feel-no-pain').replace('{}', '4+')]);
  await page.mouse.move(0, 0);
  await expect.poll(tip).toEqual([]);
  await card.getByRole('button', { name: 'Infantry' }).focus();
  await expect.poll(tip).toEqual([summaryOf('infantry')]);
  await page.keyboard.press('Escape');
  await expect.poll(tip).toEqual([]);
});

test('on a phone, a tap explains a rule within the screen, and a tap elsewhere ends it', async () => {
  const { page } = await musterWithList({ viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true });
  await page.getByText('Mistwalkers (Eldar, 365 points)').tap();
  await page.getByRole('button', { name: 'Moonlit not enforced' }).tap();
  const { x, width } = (await page.getByRole('tooltip').boundingBox())!;
  expect([x >= 0, x + width <= 390]).toEqual([true, true]);
  await page.getByRole('heading', { name: 'Mist Seer' }).tap();
  await expect.poll(() => page.getByRole('tooltip').count()).toBe(0);
});

test('the picker for a roster rules out no kind of file', async () => {
  const page = await site.visit('#/armies', { as: await site.server.player() });
  expect(await page.locator('input[type=file]').getAttribute('accept')).toBeNull();
});
