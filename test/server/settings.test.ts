import { expect, test } from 'vitest';
import { createLogger } from '../../server/logger.ts';
import { colyseusLogger } from '../../server/rooms/colyseus-logger.ts';
import { readSettings } from '../../server/settings.ts';

test('with nothing set, the server is private to its machine', () => {
  expect(readSettings({ PORT: '' })).toMatchObject({ PORT: 2567, HOST: '127.0.0.1', TRUSTED_PROXIES: [] });
});

test.each([
  [{ PORT: '80a' }, 'PORT must be a whole number from 0 to 65535'],
  [{ PORT: '70000' }, 'PORT must be a whole number from 0 to 65535'],
  [{ LOG_LEVEL: 'loud' }, 'LOG_LEVEL must be one of'],
  [{ ALLOWED_ORIGINS: 'https://a.example, b.example/' }, 'ALLOWED_ORIGINS must list origins'],
  [{ TRUSTED_PROXIES: '10.0.0.0/33' }, 'TRUSTED_PROXIES must list addresses'],
  [{ PUBLIC_ADDRESS: 'http://a.example' }, 'PUBLIC_ADDRESS must be host[:port][/path]'],
  [{ REDIS_URL: 'redis://cache', PUBLIC_ADDRESS: '/a' }, 'DATABASE_URL must be set with REDIS_URL'],
  [{ REDIS_URL: 'redis://cache', DATABASE_URL: 'postgres://db' }, 'PUBLIC_ADDRESS must be set with REDIS_URL'],
])('%o is refused by name', (env, message) => {
  expect(() => readSettings(env)).toThrow(message);
});

test('a bad URL is not quoted, as it may hold a password', () => {
  expect(() => readSettings({ DATABASE_URL: 'mysql://me:hunter2@db' })).toThrow(
    /^DATABASE_URL must start with postgres:\/\/$/,
  );
});

test("a failed query's parameters stay out of the log", () => {
  const lines: string[] = [];
  const logger = createLogger('info', { write: (line) => lines.push(line) });
  const cause = Object.assign(new Error('Failed query: insert into matches\nparams: 1,SECRET'), { params: ['SECRET'] });
  logger.error({ err: new Error('commit failed', { cause }), token: 'SECRET' }, 'fault');
  logger.error(cause);
  expect(lines.filter((line) => line.includes('insert into matches'))).toHaveLength(2);
  expect(lines.join()).not.toContain('SECRET');
});

test("Colyseus's complaints keep their cause, and do not flood the log", () => {
  const lines: string[] = [];
  const { warn } = colyseusLogger(createLogger('info', { write: (line) => lines.push(JSON.parse(line).msg) }));
  for (let retry = 0; retry < 50; retry++) warn('Redis failed:', 'refused');
  expect(lines).toEqual(['Redis failed: refused']);
  for (let frame = 0; frame < 50; frame++) warn(`bad frame ${frame}`);
  expect(lines).toHaveLength(20);
});
