import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readSettings } from '../../server/settings.ts';

/** The settings that Compose would give each server. It needs no Docker engine. */
function settingsWith(dotEnv) {
  const cwd = mkdtempSync(join(tmpdir(), 'hellfire-compose-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  copyFileSync('docker-compose.yml', join(cwd, 'docker-compose.yml'));
  if (dotEnv) writeFileSync(join(cwd, '.env'), dotEnv);
  const { services } = JSON.parse(
    execFileSync('docker-compose', ['config', '--format', 'json'], { cwd, encoding: 'utf8' }),
  );
  return ['server-a', 'server-b'].map((name) => readSettings(services[name].environment));
}

test('the settings in .env reach both servers, but cannot cut them off from the other services', () => {
  const dotEnv =
    'PUSH_CONTACT=mailto:club@example.org\nCHAT_PER_MINUTE=7\nLISTEN=0.0.0.0:80\nHOST=127.0.0.1\nPORT=80\n';
  const wanted = {
    PUSH_CONTACT: 'mailto:club@example.org',
    CHAT_PER_MINUTE: 7,
    PROXY_LISTEN: '0.0.0.0:80',
    HOST: '0.0.0.0',
    PORT: 2567,
  };
  expect(settingsWith(dotEnv)).toMatchObject([wanted, wanted]);
});

test('it needs no .env', () => {
  expect(settingsWith()).toMatchObject([{ PROXY_LISTEN: '127.0.0.1:2567' }, { PUBLIC_ADDRESS: '/b' }]);
});
