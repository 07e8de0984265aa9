import jsQR from 'jsqr';
import { expect, test } from 'vitest';
import { button, downloaded } from './chromium.ts';
import { PHONE } from './pointer.ts';
import { matchIdOf, useSite } from './site.ts';

const site = useSite();

const card = (page, name) => page.getByRole('region', { name, exact: true });

/** Reads the code as a camera would, from what is drawn. */
async function scan(page) {
  const png = (await page.getByRole('img', { name: /QR code/ }).screenshot()).toString('base64');
  const { data, width, height } = await page.evaluate(async (source) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${source}` });
    await image.decode();
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext('2d');
    canvas.drawImage(image, 0, 0);
    return { data: [...canvas.getImageData(0, 0, width, height).data], width, height };
  }, png);
  return jsQR(new Uint8ClampedArray(data), width, height).data;
}

test('a guest claims a handle, signs a phone in by its QR code, and signs it out again', async () => {
  const page = await site.visit('#/account', { as: await site.server.player('Anna') });
  expect(await card(page, 'Notifications').innerText()).toContain('plain HTTP');
  await page.getByLabel('Handle', { exact: true }).fill('Anna');
  await page.getByLabel('Password', { exact: true }).fill('the lion endures');
  await button(page, 'Claim the handle').click();
  await page.getByText('You sign in as @anna.').waitFor();

  await button(page, 'Sign in another device').click();
  const phone = await site.visit(await scan(page), PHONE);
  await phone.getByRole('heading', { name: 'Sign in as Anna?' }).waitFor();
  await button(phone, 'Sign in').tap();
  await phone.getByRole('link', { name: 'Anna' }).tap();
  await card(phone, 'Devices').getByText('This one').waitFor();
  expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  await button(page, 'Close').click();
  await card(page, 'Devices').getByRole('listitem').filter({ hasText: /Chrom/ }).getByRole('button').click();
  await phone.getByRole('heading', { name: 'Sign in' }).waitFor();
});

test('signing in on a guest’s browser keeps its match, and the account can then be downloaded and deleted', async () => {
  const [account, guest] = [await site.server.player('Boris'), await site.server.player('Visitor')];
  await account.account.claim({ handle: 'boris', password: 'long enough' });
  await guest.createMatch({ mission: 'ambush' });
  const page = await site.visit('#/sign-in', { as: guest });
  await page.getByLabel('Handle').fill('boris');
  await page.getByLabel('Password').fill('a wrong one');
  await button(page, 'Sign in').click();
  await page.getByText('do not match').waitFor();
  await page.getByLabel('Password').fill('long enough');
  await button(page, 'Sign in').click();
  await card(page, 'My matches').getByText('Ambush').waitFor();

  await page.getByRole('link', { name: 'Boris', exact: true }).click();
  expect(JSON.parse(await downloaded(page, 'Download my data')).matches).toHaveLength(1);
  await button(page, 'Delete my account').click();
  await page.getByRole('dialog').getByLabel('Password').fill('long enough');
  await button(page, 'Delete it for good').click();
  await page.getByRole('link', { name: 'Sign in' }).waitFor();
});

test('a challenge is counted on every page, accepted, and ends in a record, with the loser muted', async () => {
  const [clara, dmitri] = [await site.server.player('Clara'), await site.server.player('Dmitri')];
  await dmitri.account.claim({ handle: 'dmitri', password: 'long enough' });
  const [page, other] = [await site.visit('', { as: clara }), await site.visit('#/armies', { as: dmitri })];
  await page.getByLabel('Handle').fill('@Dmitri');
  await button(page, 'Find').click();
  await page.getByRole('link', { name: 'Set the table' }).click();
  await button(page, 'Send the challenge').click();
  await page.getByText('Invited').waitFor();

  await other.getByRole('link', { name: /1 match waits for you/ }).click();
  await expect.poll(() => other.title()).toBe('(1) Hellfire');
  await card(other, 'My matches').getByText('Challenge').click();
  await button(other, 'Accept').click();
  await other.getByLabel('Message').fill('You\twill lose');
  await other.keyboard.press('Enter');
  await page.getByText('You will lose').waitFor();
  await page.getByText('Players and spectators').click();
  await button(page, 'Mute').click();
  await page.getByText('You will lose').waitFor({ state: 'detached' });

  for (const each of [page, other]) await button(each, 'I am ready').click();
  await page.locator('.battle').waitFor();
  await (await site.server.keep(dmitri.join(matchIdOf(page)))).concede();
  await page.getByRole('dialog').getByRole('link', { name: 'Challenge Dmitri' }).click();
  await button(page, 'Send the challenge').click();
  await page.getByText('Invited').waitFor();
  await other.goto(page.url());
  await button(other, 'Decline').click();
  await page.getByText('Dmitri declined the challenge.').waitFor();

  await page.getByRole('link', { name: 'Clara' }).click();
  await page.getByRole('link', { name: 'Your record' }).click();
  await page.getByRole('heading', { name: '1 won, 0 drawn, 0 lost' }).waitFor();
  expect(await page.getByRole('table', { name: 'By opponent' }).innerText()).toMatch(/Dmitri @dmitri\s+1\s+0\s+0/);
  expect(await downloaded(page, 'Download the results')).toMatch(/^\uFEFF"finishedAt".*\r\n.*"win"/);
});

test('a guest is warned before their last device signs out', async () => {
  const guest = await site.server.player('Guest');
  const page = await site.visit('#/account', { as: guest, ...PHONE });
  await button(page, 'Sign out').tap();
  await page.getByRole('dialog').getByText('This is your last device').waitFor();
  await button(page, 'Go back').tap();
  expect(await guest.account.devices()).toHaveLength(1);
  await button(page, 'Sign out').tap();
  await button(page, 'Sign out anyway').tap();
  await page.getByRole('heading', { name: 'Sign in' }).waitFor();
});
