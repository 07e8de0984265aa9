import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { startTestServer, type TestServer } from '../support/server.ts';
import { HOME_NETWORK, launchChromium, openPage, type Visitor } from './chromium.ts';

/** A real server and browser for one file. A test fails if a page throws, or fetches from anywhere else. */
export function useSite(launch = launchChromium) {
  let server: TestServer;
  let browser: Browser;
  const faults: string[] = [];
  const url = () => `http://${HOME_NETWORK}:${server.port}/`;

  beforeAll(async () => {
    [server, browser] = await Promise.all([startTestServer({ ALLOWED_ORIGINS: `http://${HOME_NETWORK}` }), launch()]);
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
    /** Opens a route or a whole link. */
    async visit(link = '', options: Visitor = {}) {
      const page = await openPage(browser, new URL(link, url()).href, options, (opened) => {
        opened.on('pageerror', (error) => faults.push(error.stack ?? error.message));
        opened.on(
          'request',
          (request) =>
            [url(), `${server.url}/`].some((own) => request.url().startsWith(own)) ||
            faults.push(`fetched ${request.url()}`),
        );
      });
      return page;
    },
  };
}

export const matchIdOf = (page: Page) => /#\/match\/([^?]+)/.exec(page.url())![1]!;
