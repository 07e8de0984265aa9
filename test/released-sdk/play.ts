import { expect } from 'vitest';
import { type CreateMatch, connect, type Decision, type Match } from '../../client-sdk/index.ts';
import { createBot } from '../../server/bots/index.ts';
import { caughtUp, type TestServer } from '../support/server.ts';
import type { Sdk } from './sdks.ts';

/** Answers as a program of the SDK's day would: only with orders that it knows, and otherwise with the default. */
function play(sdk: Sdk, match: Match, fail: (error: unknown) => void) {
  const bot = createBot('random', `seat-${match.seat}`);
  function orderFor(decision: Decision) {
    if (!sdk.protocol.DECISION_KINDS.includes(decision.kind)) return decision.default;
    return sdk.protocol.orderSchema.safeParse(bot.decide(match.view, decision)).data ?? decision.default;
  }
  match.onDecision((decision) => void match.act(decision, orderFor(decision)).catch(fail));
}

/** Plays a match to its end with `sdk` in every seat and in a spectator's place. All must have seen what was stored. */
export async function playAndWatch(sdk: Sdk, server: TestServer, request: CreateMatch) {
  const host = await sdk.connect(server.url, { name: 'Host' });
  const { id, seats, needsConfirming } = await host.createMatch({ pace: 'full', ...request });
  const spectator = await server.keep(host.watch(id));
  const log: (string | null)[] = [];
  spectator.onEvents((events) => log.push(...events.map((event) => sdk.describeEvent(event, spectator.view))));

  const players: Match[] = [];
  for (const seat of seats.keys()) {
    const client = await sdk.connect(server.url, { name: `Player ${seat}` });
    players.push(await server.keep(client.join(id)));
  }
  if (needsConfirming) for (const player of players) await player.ready();
  const everyone = [spectator, ...players];
  await new Promise((resolve, reject) => {
    for (const match of everyone) match.onError(reject);
    for (const player of players) play(sdk, player, reject);
    Promise.all(everyone.map(({ finished }) => finished)).then(resolve, reject);
  });

  const replay = await (await connect(server.url, {})).replay(id);
  const view = replay.viewAt(replay.lastSeq);
  await caughtUp(everyone, view.seq);
  for (const match of everyone) expect(match.view).toEqual(view);
  expect(log).toHaveLength(replay.steps.flatMap(({ events }) => events).length);
  return { id, host, view, log, replay };
}
