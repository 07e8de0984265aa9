import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { PendingCommands } from '../../server/rooms/pending-commands.ts';

const HOUR = 3_600_000;

test('a wait ends when the last command is answered or refused', async () => {
  const commands = new PendingCommands();
  let answer;
  let refuse;
  const first = commands.during(new Promise((resolve) => (answer = resolve)));
  const second = commands.during(new Promise((_, reject) => (refuse = reject)));
  let ended = false;
  const wait = commands.answered(performance.now() + HOUR).then(() => (ended = true));
  answer(7);
  expect(await first).toBe(7);
  await setImmediate();
  expect(ended).toBe(false);
  refuse(new Error('No'));
  await expect(second).rejects.toThrow('No');
  expect(await wait).toBe(true);
});

test('a command that never ends holds spectators up only until the deadline', async () => {
  const commands = new PendingCommands();
  void commands.during(new Promise(() => {}));
  await expect(commands.answered(performance.now() + 5)).resolves.toBeUndefined();
});
