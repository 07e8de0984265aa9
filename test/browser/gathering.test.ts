import { expect, test } from 'vitest';
import { connect } from '../../client-sdk/index.ts';
import { button } from './chromium.ts';
import { matchIdOf, useSite } from './site.ts';

const site = useSite();

const file = (list) => ({ name: 'list.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(list)) });
const WING = file({ name: 'Wing', units: ['balthasar', 'arion'] });
const seat = (page, number) => page.getByLabel(`Seat ${number}`, { exact: true });
const chosenIn = (select) => select.evaluate((list) => list.selectedOptions[0].text);
const infoOf = async (page) => (await connect(site.server.url)).match(matchIdOf(page));
const armiesAt = async (page) => (await infoOf(page)).armies.map(({ name }) => name);

test('a second tab that was open before a name was given is the same player', async () => {
  const first = await site.visit('#/new/ambush');
  const second = await first.context().newPage();
  await second.goto(first.url());
  await second.getByLabel('Your name').fill('Other');
  await first.getByLabel('Your name').fill('\u200B');
  await button(first, 'Begin the battle').click();
  expect(await first.getByRole('alert').innerText()).toBe('name must have a character that can be seen');
  await first.getByLabel('Your name').fill('Anna');
  expect(await first.getByRole('alert').count()).toBe(0);
  for (const page of [first, second]) {
    await button(page, 'Begin the battle').click();
    await page.locator('.battle').waitFor();
  }
  expect((await infoOf(second)).host).toEqual((await infoOf(first)).host);
});

test("a host's list follows them to another seat and the rematch, which a spectator can follow too", async () => {
  const [host, guest] = [await site.server.player('Anna'), await site.server.player('Boris')];
  const page = await site.visit('#/new/firefight', { as: host });
  await seat(page, 1).getByLabel('Upload list').setInputFiles(WING);
  await expect.poll(() => chosenIn(seat(page, 1).getByLabel('Army'))).toMatch(/^Wing/);
  await seat(page, 2).getByLabel('Played by').selectOption({ label: 'A friend' });
  await button(page, 'Open the table').click();
  await button(page, 'Sit here').click();
  await expect.poll(() => armiesAt(page)).toEqual(['Dark Angels', 'Wing']);

  const other = await site.server.keep(guest.join(matchIdOf(page), { ready: false }));
  const spectator = await site.visit(await page.getByLabel('Link to watch').inputValue());
  await button(page, 'I am ready').click();
  await button(page, 'Wait, I am not ready').waitFor();
  await other.changeSeat({ army: 'carnage-1500-2' });
  await button(page, 'I am ready').click();
  await other.ready();
  await page.locator('.battle').waitFor();
  await other.concede();
  await page.getByRole('dialog').getByRole('button', { name: 'Rematch' }).click();
  await page.getByText('Invited').waitFor();
  expect(await armiesAt(page)).toEqual(["Kranon's Great Host", 'Wing']);
  await spectator.getByRole('dialog').getByRole('link', { name: 'Watch the rematch' }).click();
  await spectator.getByText('Invited').waitFor();
});

test('a Carnage muster shows the army that stands, follows the arrow keys, and changes its cap', async () => {
  const host = await site.server.player('Anna');
  const { id } = await host.createMatch({ mission: 'carnage' });
  await site.server.keep(host.join(id, { ready: false }));
  const page = await site.visit(`#/match/${id}`, { as: host });
  const picker = page.getByLabel('Army of Anna');
  const before = await chosenIn(picker);
  await page.getByLabel('Upload list').setInputFiles(WING);
  expect(await page.getByRole('alert').innerText()).toContain('within a tenth');
  expect(await chosenIn(picker)).toBe(before);

  const setCap = async (label) => {
    await button(page, 'Options').click();
    await page.getByLabel('Points cap').selectOption({ label });
    await button(page, 'Change the options').click();
    await page.getByText(`Untimed · ${label}`).waitFor();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  };
  await setCap('500 points');
  expect((await infoOf(page)).armies.every(({ points }) => points <= 500)).toBe(true);
  await setCap('1500 points');
  expect(await page.getByRole('alert').count()).toBe(0);
  await picker.selectOption('carnage-3');
  await picker.focus();
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press('ArrowDown');
  await expect.poll(async () => (await armiesAt(page))[0]).toBe("Kranon's Great Host");
  expect(await chosenIn(picker)).toBe("Kranon's Great Host (1498 points)");
});

test('choices that the form has hidden do not block it, and a team shares out its units', async () => {
  const page = await site.visit('#/new/firefight', { as: await site.server.player('Anna') });
  const players = page.getByLabel('Players', { exact: true });
  await players.selectOption({ label: '4' });
  await seat(page, 2).getByLabel('Side').selectOption({ index: 0 });
  await players.selectOption({ label: '2' });
  await players.selectOption({ label: '4' });
  await page.getByLabel('Team-mates').selectOption({ label: 'Bring an army each' });
  await seat(page, 3).getByLabel('Army').selectOption('carnage-3');
  await page.getByLabel('Team-mates').selectOption({ label: 'Split one army' });
  await seat(page, 4).getByLabel('Played by').selectOption({ label: 'A friend' });

  const folded = page.getByText('Table, terrain and advanced rules');
  await folded.click();
  await page.getByLabel('Width, inches').fill('1');
  await folded.click();
  await button(page, 'Open the table').click();
  await page.getByLabel('Width, inches').fill('72');
  await button(page, 'Open the table').click();

  await seat(page, 1).getByText('Who commands what').click();
  const { units, armies } = await infoOf(page);
  await seat(page, 1).getByLabel(armies[0].units[units[2][0]].name, { exact: true }).selectOption({ label: 'Anna' });
  await expect.poll(async () => (await infoOf(page)).units[0]).toContain(units[2][0]);
  await button(page, 'Close the table').click();
  await button(page, 'Yes, close it').click();
  await page.getByText('The host closed the table.').waitFor();
});

test('a player whose seat is freed is told so, and can sit again only when the host allows it', async () => {
  const [host, sitter] = [await site.server.player('Anna'), await site.server.player('Boris')];
  const { id } = await host.createMatch({ mission: 'ambush' });
  for (const player of [host, sitter]) (await player.join(id, { ready: false })).leave();
  const [desk, page] = [
    await site.visit(`#/match/${id}`, { as: host }),
    await site.visit(`#/match/${id}`, { as: sitter }),
  ];
  await button(page, 'I am ready').waitFor();
  await button(desk, 'Free the seat').click();
  await page.getByText('The host has freed your seat.').waitFor();
  expect(await button(page, 'Sit here').count()).toBe(0);
  await desk.getByText('Players and spectators').click();
  await button(desk, 'Let sit again').click();
  await button(page, 'Sit here').click();
  await button(page, 'I am ready').waitFor();
});

test('leaving a challenge calls it off, which its player then reads', async () => {
  const [host, friend] = [await site.server.player('Anna'), await site.server.player('Boris')];
  const seats = [host, friend].map(({ player }) => ({ player: player.id }));
  const { id } = await host.createMatch({ mission: 'ambush', seats });
  const desk = await site.visit(`#/match/${id}`, { as: host });
  await button(desk, 'Leave the table').click();
  await button(desk, 'Yes, call it off').click();
  await desk.getByRole('heading', { name: 'My matches' }).waitFor();
  await (await site.visit(`#/match/${id}`, { as: friend })).getByText('The challenge was withdrawn.').waitFor();
});
