import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

/** Chromium takes this name to be loopback, but treats it as it would a home network's address: not secure. */
export const HOME_NETWORK = 'hellfire.test';

function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found =
    process.env.CHROMIUM ??
    ['chromium', 'chromium-browser', 'google-chrome']
      .flatMap((name) => folders.map((folder) => join(folder, name)))
      .find(existsSync);
  if (!found) throw new Error('No Chromium is on PATH. Install it, or set CHROMIUM to its path.');
  return found;
}

export function launchChromium() {
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-proxy-server',
      `--host-resolver-rules=MAP ${HOME_NETWORK} 127.0.0.1`,
    ],
  });
}
