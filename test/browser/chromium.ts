import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import type { Client } from '../../client-sdk/index.ts';

/** Chromium takes this name to be loopback, but treats it as it would a home network's address: not secure. */
export const HOME_NETWORK = 'hellfire.test';

/** The first of these programs on PATH, unless the variable gives another. */
export function findBrowser(variable: string, names: string[]) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found =
    process.env[variable] ?? names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`None of ${names.join(', ')} is on PATH. Install one, or set ${variable} to its path.`);
  return found;
}

const WHOLE_CHROMIUM = ['chromium', 'chromium-browser', 'google-chrome'];

function launch(names: string[]) {
  return chromium.launch({
    executablePath: findBrowser('CHROMIUM', names),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-proxy-server',
      `--host-resolver-rules=MAP ${HOME_NETWORK} 127.0.0.1`,
    ],
  });
}

/** The headless shell is Chromium without its windows and menus, and is a quarter quicker. */
export const launchChromium = () => launch(['chromium-headless-shell', ...WHOLE_CHROMIUM]);

/** For notifications and installing, which the headless shell lacks. */
export const launchWholeChromium = () => launch(WHOLE_CHROMIUM);

/** With `as`, the browser already holds that player's token. */
export type Visitor = BrowserContextOptions & { as?: Client };

/** A page with storage of its own. */
export async function openPage(
  browser: Browser,
  url: string,
  { as, ...options }: Visitor,
  beforeLoad?: (page: Page) => void,
) {
  const localStorage = as ? [{ name: 'hellfire.token', value: JSON.stringify(as.token) }] : [];
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    reducedMotion: 'reduce',
    storageState: { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] },
    ...options,
  });
  const page = await context.newPage();
  beforeLoad?.(page);
  await page.goto(url);
  return page;
}

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

/** The file that this button gives. */
export async function downloaded(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path(), 'utf8');
}

export async function drop(page: Page, content: Buffer, shown = '.masthead') {
  // The screen that shows while the server is reached takes no drop.
  await page.locator(shown).waitFor();
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'army'));
      return transfer;
    },
    [...content],
  );
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}
