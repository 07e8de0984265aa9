import { LocalPresence, subscribeIPC } from '@colyseus/core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { MatchRouter } from '../../server/rooms/match-router.ts';

test.each([
  ['a suggestion is waited for', { type: 'suggest', decision: 1 }, 'answered'],
  ['any other request is refused, to be sent again', { type: 'concede' }, 'unavailable'],
])('when the process that owns a match takes a minute, %s', async (_, request, outcome) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const presence = new LocalPresence();
  const slowly = () => new Promise((resolve) => setTimeout(resolve, 60_000, { answer: 'answered' }));
  await subscribeIPC(presence, 'hellfire:other', slowly);
  const context = { matches: { open: async () => ({ owner: 'other' }) } };
  const router = new MatchRouter(context, null, { presence, reachable: true });
  const asked = router.ask('match', { player: null }, '', request).catch(({ code }) => code);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(await asked).toBe(outcome);
});
