import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { until } from '../support/daemon.ts';
import { at } from '../support/scenario.ts';
import { autoplay, playUntil } from '../support/server.ts';
import { button } from './chromium.ts';

import { briefed, endPhase, PHONE, playByPointer } from './pointer.ts';
import { matchIdOf, useSite } from './site.ts';
import { forceDice, seededDice, stage } from './stage.ts';
import { squad } from './units.ts';

const site = useSite();

const section = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const overflows = (page: Page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

test.each([
  ['desktop', {}],
  ['phone', PHONE],
])('on a %s, a stranger changes Crusade, mends a mistake, saves it and shares it', async (_, visitor) => {
  const page = await site.visit('#/new/crusade', visitor);
  await button(page, 'Change this mission').click();
  await section(page, 'Story').getByLabel('Name').fill('Four Wells');
  await page.getByLabel('Sides').selectOption({ label: '4' });
  await page.getByLabel('Placed').selectOption({ label: 'At fixed places' });
  await page.getByLabel('Inches from the west').fill('90');
  await section(page, 'Objectives').getByText('That is off the table.').waitFor();
  expect(await button(page, 'Play it').isDisabled()).toBe(true);
  await page.getByLabel('Inches from the west').fill('36');
  const map = page.getByRole('img', { name: 'Map of Four Wells' });
  await map.locator('circle.prize[cx="36"]').waitFor();
  expect(await map.locator('text').count()).toBe(4);
  expect(await overflows(page)).toBe(false);

  await button(page, 'Save').click();
  await page.getByRole('dialog').getByLabel('Your name').fill('Anna');
  await button(page, 'Save it').click();
  await button(page, 'Saved').waitFor();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  expect(download.suggestedFilename()).toBe('four-wells.yaml');
  await page.getByRole('link', { name: 'Your missions' }).click();
  await page.getByRole('link', { name: 'Four Wells' }).waitFor();

  const friend = await site.visit('#/missions', visitor);
  await friend
    .getByLabel('Open a mission file')
    .setInputFiles({ name: 'wells.yaml', mimeType: 'text/plain', buffer: readFileSync(await download.path()) });
  await friend.getByRole('heading', { name: 'Four Wells' }).waitFor();
});

test('a mission that another device has changed is never saved over', async () => {
  const as = await site.server.player();
  const brawl = { name: 'Brawl', length: 1, scoring: ['units'] };
  const { id } = await as.saveMission(brawl);
  const page = await site.visit(`#/mission/${id}`, { as, ...PHONE });
  const name = section(page, 'Story').getByLabel('Name');
  const clash = async (here: string, elsewhere: string) => {
    await name.fill(here);
    await as.saveMission({ ...brawl, name: elsewhere }, id);
    await button(page, 'Save').click();
  };
  const saved = async () => (await as.savedMissions()).map((mission) => mission.name).sort();

  await clash('Scuffle', 'Riot');
  await button(page, 'Take the saved one').click();
  await button(page, 'Saved').waitFor();
  expect(await name.inputValue()).toBe('Riot');
  await button(page, 'Undo').click();
  expect(await name.inputValue()).toBe('Scuffle');
  await button(page, 'Save').click();
  await expect.poll(saved).toEqual(['Scuffle']);

  await clash('Fracas', 'Uproar');
  await button(page, 'Save mine as a copy').click();
  await page.getByRole('heading', { name: 'Fracas (copy)' }).waitFor();
  expect(await saved()).toEqual(['Fracas (copy)', 'Uproar']);
});

const MELEE = {
  name: 'Melee at the Ford',
  sides: 4,
  table: { width: 36, height: 36 },
  terrain: 'open',
  armies: {
    kind: 'fixed',
    lists: ['North', 'East', 'South', 'West'].map((name) => ({ name, units: [squad(`${name} squad`, 2)] })),
  },
  zones: { shape: 'all-edges', depth: 6 },
  objectives: 'artefact',
  length: 2,
  scoring: [{ for: 'closest', when: 'game-turn', points: 2, name: 'The ford' }],
  rolled: { name: 'The river', results: [{ roll: '1-6', name: 'Mist', effects: [{ grant: 'Stealth' }] }] },
};

test('a mission that uses no shipped file is tried by bots, and played to its end by four seats while a phone watches', async () => {
  forceDice(seededDice);
  const clients = await Promise.all(['Anna', 'Boris', 'Clara', 'Dana'].map((name) => site.server.player(name)));
  const host = await site.visit('#/missions', { as: clients[0] });
  await host
    .getByLabel('Open a mission file')
    .setInputFiles({ name: 'melee.json', mimeType: 'text/plain', buffer: Buffer.from(JSON.stringify(MELEE)) });
  await button(host, 'Have bots play 20 games').click();
  await host.getByText('20 of 20 games played.').waitFor({ timeout: 90_000 });
  expect(await host.getByRole('list', { name: 'Who won' }).getByRole('listitem').count()).toBe(6);

  await button(host, 'Play it').click();
  for (const seat of [1, 2, 3]) await host.getByLabel('Played by').nth(seat).selectOption({ label: 'A friend' });
  await button(host, 'Open the table').click();
  await host.waitForURL(/#\/match\//);
  const id = matchIdOf(host);
  const pages = [host];
  for (const client of clients.slice(1)) {
    const page = await site.visit(`#/match/${id}`, { as: client });
    await page.getByText('The model closest to the Artefact scores 2 as each game turn ends.').waitFor();
    await button(page, 'Take a seat').click();
    await button(page, 'I am ready').waitFor();
    pages.push(page);
  }
  const spectator = await site.visit(`#/match/${id}`, PHONE);
  const watcher = await site.server.keep(clients[0].watch(id));
  for (const page of pages) {
    await button(page, 'I am ready').click();
    await until('the seat to be ready', () => watcher.info.seats[pages.indexOf(page)].ready);
  }
  await briefed(watcher, [0, 1, 2, 3]);
  await playByPointer(pages, watcher, ({ turn }) => turn === 2);
  await spectator.locator('.weather').getByText('Mist').waitFor();
  await playByPointer(pages, watcher);
  expect(watcher.view.result.reason).toBe('turn-limit');
  await spectator.getByRole('dialog').getByText('The ford').first().waitFor();
});

test.each([
  ['desktop', {}],
  ['phone', PHONE],
])(
  'on a %s, both hands of Tactical Objectives show how near each card is, and the report what each scored',
  async (_, visitor) => {
    const objectives = [10, 24, 38]
      .flatMap((y) => [at(20, y), at(52, y)])
      .map((place, n) => ({
        ...place,
        kind: 'marker',
        r: 0.49,
        carrier: null,
        name: `Objective ${n + 1}`,
        worth: 0,
        holder: null,
      }));
    const game = await stage(site, {
      mission: 'cleanse-and-control',
      armies: [[squad('First')], [squad('Mob')]],
      places: { First: at(20, 9), Mob: at(52, 37) },
      edit({ state }) {
        state.objectives = objectives;
        state.cards = [
          [11, 12, 44],
          [13, 14, 53],
        ].map((deck) => ({ deck, hand: [] }));
      },
      visitor,
    });
    const { page, match } = game;
    await game.skipTo('discard');
    await button(page, 'Discard Ascendancy').click();
    await until('the enemy’s turn', () => match.view.active === 1);
    const cards = section(page, 'Tactical Objectives').getByRole('listitem');
    await expect
      .poll(async () => (await cards.allInnerTexts()).sort())
      .toEqual([
        expect.stringMatching(/^No Prisoners.*None this turn/s),
        ...[2, 3, 4].map((number) =>
          expect.stringMatching(new RegExp(`^Secure Objective ${number}.*Nobody holds it`, 's')),
        ),
      ]);
    await game.seats[1].concede();
    await page.getByRole('dialog').getByText('Secure Objective 1 (turn 1)').waitFor();
  },
);

test('in hot-seat the page names the army whose move it is', async () => {
  const client = await site.server.player('Anna');
  const page = await site.visit('#/new/firefight', { as: client });
  await page.getByLabel('Played by').last().selectOption({ label: 'You too (hot-seat)' });
  await button(page, 'Begin the battle').click();
  await page.waitForURL(/#\/match\//);
  const match = await site.server.keep(client.join(matchIdOf(page)));
  await briefed(match, [0, 1]);
  const heading = section(page, 'Orders').locator('.eyebrow').first();
  for (const seat of [0, 1]) {
    await playUntil([match], (decision) => decision.kind === 'move' && decision.seat === seat);
    await heading.getByText(`${match.view.sides[seat].name} to move`).waitFor();
    await endPhase(page);
    await until('the phase to end', () => match.view.phase !== 'movement');
  }
});

test('a stranger plays on from a replay, and from its file', async () => {
  const { id, host, seats } = await site.server.table({ mission: 'firefight' });
  await Promise.all(seats.map((seat) => autoplay(seat)));
  await seats[0].finished;
  const replay = await host.replay(id);
  const { seq } = replay.steps.find((step) => replay.viewAt(step.seq).turn === 2 && !replay.viewAt(step.seq).busy);

  const page = await site.visit(`#/replay/${id}?step=${seq}`, PHONE);
  await button(page, 'Play on from here').click();
  await page.getByText(`A new match starts at step ${seq}: turn 2`).waitFor();
  await page.getByLabel('Your name').fill('Clara');
  await button(page, 'Play on').click();
  await page.locator('.orders[data-decision="move"]').waitFor();
  expect(await host.match(matchIdOf(page))).toMatchObject({ from: { match: id, step: seq }, turn: 2 });

  await page.evaluate(() => (location.hash = '#/replay/'));
  await page
    .getByLabel('Open a replay file')
    .setInputFiles({ name: 'game.json', mimeType: 'text/plain', buffer: Buffer.from(JSON.stringify(replay.file)) });
  await button(page, 'Play on from here').click();
  await page.getByText('That is the nearest moment').waitFor();
  await page
    .getByLabel(/once Player/)
    .last()
    .selectOption({ label: 'A friend' });
  await page
    .getByLabel(/once Player/)
    .first()
    .selectOption({ label: 'You' });
  await button(page, 'Open the table').click();
  await page.getByRole('link', { name: /of another match/ }).waitFor();
});
