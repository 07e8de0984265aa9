import { afterAll, beforeAll, expect, test } from 'vitest';
import { connect } from '../../client-sdk/index.ts';
import { type CreateMatch, MISSION_IDS } from '../../client-sdk/protocol/index.ts';
import { verifyReplay } from '../../server/cli/verify.ts';
import { autoplay, playUntil, startTestServer, type TestServer } from '../support/server.ts';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.close());

/** Every seat is an SDK client that acts as soon as it may, so team-mates' orders cross. */
async function playWatchAndReplay(request: CreateMatch) {
  const { id, host, seats } = await server.table({ ...request, pace: 'full' });
  const spectators = await Promise.all(
    [host, await connect(server.url)].map((client) => server.keep(client.watch(id))),
  );
  await Promise.all(seats.map((seat) => autoplay(seat)));
  const everyone = [...seats, ...spectators];
  const results = await Promise.all(everyone.map(({ finished }) => finished));

  const replay = await host.replay(id);
  for (const match of everyone) expect(match.view).toStrictEqual(replay.viewAt(replay.lastSeq));
  expect(['turn-limit', 'wiped-out', 'objective', 'stalemate']).toContain(results[0]!.reason);
  const report = verifyReplay(JSON.stringify(replay.file), seats[0]!.info.finalHash!);
  expect(report.join()).toContain(`${replay.lastSeq} of ${replay.lastSeq} steps`);
  for (const match of everyone) match.leave();
  return new Set(replay.steps.flatMap(({ input }) => (input.type === 'order' ? [input.seat] : [])));
}

/** Carnage is below, and these differ from Crusade only in their scoring. */
const PASSED_OVER = ['carnage', 'purge-the-alien', 'the-scouring', 'big-guns-never-tire', 'the-emperors-will'];

test.each(MISSION_IDS.filter((id) => !PASSED_OVER.includes(id)))(
  '%s can be played, watched and replayed',
  async (mission) => {
    expect(await playWatchAndReplay({ mission })).toContain(0);
  },
);

test.each<[string, CreateMatch]>([
  ['Carnage', { mission: 'carnage' }],
  ['Firefight with split armies', { mission: 'firefight', players: 4, teams: 'split' }],
  ['Firefight with an army each', { mission: 'firefight', players: 4, teams: 'army-each' }],
])('four clients finish %s', async (_name, request) => {
  expect(await playWatchAndReplay(request)).toEqual(new Set([0, 1, 2, 3]));
});

test('orders that team-mates send at the same moment are both applied', async () => {
  const { seats } = await server.table({ mission: 'firefight', players: 4, teams: 'split' });
  await playUntil(seats, ({ kind }) => kind === 'move');
  const mates = seats.filter(({ decisions }) => decisions.length > 0);
  expect(mates).toHaveLength(2);
  const { seq } = mates[0]!.view;
  const replies = await Promise.all(mates.map((mate) => mate.act(mate.decisions[0]!, { type: 'end' })));
  expect(replies.map((reply) => reply.seq - seq).sort()).toEqual([1, 2]);
});

test("an order given during a team-mate's procedure waits, and is then applied", async () => {
  const { seats } = await server.table({ mission: 'firefight', players: 4, teams: 'split' });
  const { match, decision } = await playUntil(seats, ({ kind }) => kind === 'shoot');
  const mate = seats.find((seat) => seat !== match && seat.decisions.length > 0)!;
  const theirs = mate.decisions[0]!;
  const runner = [match, mate].find(({ decisions: [own] }) => own?.kind === 'shoot' && own.run.length > 0)!;
  const [running, waiting] = runner === match ? [decision, theirs] : [theirs, decision];
  const waiter = runner === match ? mate : match;

  await runner.act(running, { type: 'run', unit: running.kind === 'shoot' ? running.run[0]! : -1 });
  expect(runner.view.busy).toBe(true);
  const ended = waiter.act(waiting, { type: 'end' });
  await waiter.query({ type: 'targets', unit: 0 });
  const stayed = await runner.act(runner.decisions[0]!, { type: 'stay' });
  expect((await ended).seq).toBe(stayed.seq + 1);
});
