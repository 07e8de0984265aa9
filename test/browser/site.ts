import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import type { Client } from '../../client-sdk/index.ts';
import { startTestServer, type TestServer } from '../support/server.ts';
import { HOME_NETWORK, launchChromium } from './chromium.ts';

/** A real server and Chromium for one file. A test fails if a page throws, or fetches from anywhere else. */
export function useSite() {
  let server: TestServer;
  let browser: Browser;
  const faults: string[] = [];
  const url = () => `http://${HOME_NETWORK}:${server.port}/`;

  beforeAll(async () => {
    [server, browser] = await Promise.all([startTestServer(), launchChromium()]);
  });
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await browser.close();
    await server.close();
  });

  return {
    get server() {
      return server;
    },
    /** A browser of its own, at a route or a whole link. With `as`, it already holds that player's token. */
    async visit(link = '', { as, ...options }: BrowserContextOptions & { as?: Client } = {}): Promise<Page> {
      const localStorage = as ? [{ name: 'hellfire.token', value: JSON.stringify(as.token) }] : [];
      const context = await browser.newContext({
        viewport: { width: 1280, height: 800 },
        reducedMotion: 'reduce',
        storageState: { cookies: [], origins: [{ origin: new URL(url()).origin, localStorage }] },
        ...options,
      });
      const page = await context.newPage();
      page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
      page.on('request', (request) => request.url().startsWith(url()) || faults.push(`fetched ${request.url()}`));
      await page.goto(new URL(link, url()).href);
      return page;
    },
  };
}

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
export const matchIdOf = (page: Page) => /#\/match\/([^?]+)/.exec(page.url())![1]!;
