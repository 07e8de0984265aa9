import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { at } from '../support/scenario.ts';
import { button, downloaded } from './chromium.ts';
import { clickTable, endPhase, pickUnit, settled } from './pointer.ts';
import { useSite } from './site.ts';
import { stage } from './stage.ts';
import { squad, vehicle } from './units.ts';

const site = useSite();

const VIGIL = parse(readFileSync('examples/armies/own-rules.yaml', 'utf8'));
const BANNER = 'Each friendly unit within 6" has Feel No Pain (5+).';
const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };

const choose = (within, label, option) => within.getByLabel(label, { exact: true }).selectOption({ label: option });

test.each([
  ['a desktop', {}],
  ['a phone', PHONE],
])('on %s, two notes become enforced rules through menus', async (_, visitor) => {
  const page = await site.visit('#/armies', visitor);
  const noted = { ...VIGIL, glossary: [{ name: 'Banner of the Vigil', text: 'Friends nearby shrug off wounds.' }] };
  await page
    .getByLabel('Import a file')
    .setInputFiles({ name: 'vigil.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(noted)) });
  const dialog = page.getByRole('dialog');
  const enforce = async (unit) => {
    const card = page.getByRole('article', { name: unit, exact: true });
    await card.getByText('1 note').click();
    await card.getByRole('button', { name: 'Enforce this' }).click();
  };

  await enforce('Standard Bearer');
  expect(await button(page, 'Enforce it').isDisabled()).toBe(true);
  await choose(dialog, 'Who', 'Those within a distance');
  await choose(dialog, 'Add what it does…', 'Grant');
  await choose(dialog, 'Grant', 'Feel No Pain');
  await dialog.getByLabel('Its value').fill('nine');
  await dialog.locator('.verdict.warning').getByText(/nine/).waitFor();
  expect(await button(page, 'Enforce it').isDisabled()).toBe(true);
  await dialog.getByLabel('Its value').fill('5+');
  await dialog.getByText(BANNER).waitFor();
  await button(page, 'Enforce it').click();

  await enforce('Hull Hunters');
  await choose(dialog, 'Who', 'Its unit');
  await choose(dialog, 'Add what it does…', 'Reroll');
  await choose(dialog, 'Roll', 'Penetration');
  await choose(dialog, 'Add…', 'Which');
  await choose(dialog, 'Which', 'Failures');
  await choose(dialog, 'Add a condition…', 'Against');
  await choose(dialog, 'Against', 'Vehicle');
  await dialog
    .getByText(/against .*Vehicle/i)
    .last()
    .waitFor();
  expect(await page.locator('.rule-form').evaluate((form) => form.scrollWidth - form.clientWidth)).toBe(0);
  await button(page, 'Enforce it').click();

  const rules = page.getByRole('region', { name: 'This list’s rules' });
  await rules.getByText(BANNER).waitFor();
  await expect.poll(() => page.getByText('1 note').count()).toBe(0);
  expect(parse(await downloaded(page, 'Download')).glossary).toMatchObject(VIGIL.glossary);

  await rules.getByRole('button', { name: 'Stop enforcing' }).first().click();
  await page.getByRole('article', { name: 'Standard Bearer', exact: true }).getByText('1 note').waitFor();
});

test("a list's own rules are shown to the seat that must confirm them", async () => {
  const [host, guest] = await Promise.all([site.server.player(), site.server.player()]);
  const { id } = await host.createMatch({ mission: 'firefight', seats: [{ army: VIGIL }, {}] });
  await site.server.keep(host.join(id));
  await site.server.keep(guest.join(id, { ready: false }));
  const page = await site.visit(`#/match/${id}`, { as: guest });
  const shown = page.getByRole('region', { name: 'Rules of The Vigil' });
  expect(await shown.innerText()).toContain(`Banner of the Vigil: ${BANNER}`);
  await page.getByText('Being ready accepts the custom units, rules and notes').waitFor();
});

test('both rules roll in a battle and are named in the log, and a ruling gives an army any effect', async () => {
  const game = await stage(site, {
    seats: [{ army: VIGIL }, { army: { units: [vehicle('Wagon', { w: 3 }), squad('Mob', 1)] } }],
    places: {
      'Standard Bearer': at(10, 6),
      Watchmen: [at(10, 10)],
      'Hull Hunters': [at(36, 8)],
      Wagon: { x: 36, y: 30, facing: 270 },
      Mob: at(10, 25),
    },
  });
  const { page, model, log } = game;
  await game.match.standingOrders({ goToGround: 'never' });
  await game.skipTo('shoot');
  await clickTable(page, model('Hull Hunters'));
  await pickUnit(page, 'Wagon', 'target');
  await settled(page);
  // One hit. 7 + 1 fails against armour 12, and the re-roll's 7 + 5 glances.
  game.dice(6, 1, 1, 5);
  await button(page, 'Fire').click();
  await log
    .getByText(/trophy takers/i)
    .first()
    .waitFor();
  await expect.poll(() => model('Wagon').wounds).toBe(2);

  await game.asked('shoot');
  await endPhase(page);
  await game.order(1, 'move');
  // A hit, a wound, a failed save, and a 5 for Feel No Pain.
  game.dice(6, 6, 1, 5);
  await game.order(1, 'shoot', { type: 'shoot', unit: game.unit('Mob').id, target: game.unit('Watchmen').id });
  await log
    .getByText(/banner of the vigil/i)
    .first()
    .waitFor();
  expect(model('Watchmen').status).toBe('table');

  await clickTable(page, model('Standard Bearer'));
  await button(page, 'Card').click();
  await page.getByRole('article').getByText('Banner of the Vigil').click();
  await page.getByText(BANNER).waitFor();

  await button(page, 'Propose a ruling').click();
  const form = page.getByRole('region', { name: 'Propose a ruling' });
  await form.getByLabel('Reason').fill('A rousing speech');
  await choose(form, 'Ruling', 'Give any other effect');
  await form.getByLabel('For every model in its army').check();
  await choose(form, 'Add what it does…', 'Reroll');
  await choose(form, 'Roll', 'Wound');
  await choose(form, 'For', 'Until its side’s next turn');
  await button(page, 'Propose').click();
  await expect
    .poll(() => game.seats[1].view.offer?.proposal)
    .toMatchObject({ adjustment: { type: 'effects', army: 0, lasts: 'next-turn' } });
});
