/** What a club's members keep on a server: accounts, saved things, ratings, a tournament and a match with their own rules. */
import { readFileSync } from 'node:fs';
import { type Client, connect } from '../../client-sdk/index.ts';
import { until } from '../support/daemon.ts';
import type { TestServer } from '../support/server.ts';
import { stoppedMatch } from './stopped-match.ts';

const PASSWORD = 'a long password';

async function member(server: TestServer, handle) {
  const client = await server.player(handle);
  await client.account.claim({ handle, password: PASSWORD });
  return client;
}

export const signIn = async (url, handle) => (await connect(url)).signIn({ handle, password: PASSWORD });

/** A rated Swiss of two rounds, in which the first of them has won the first. */
async function playFirstRound(server: TestServer, clients: Client[]) {
  const { tournaments } = clients[0];
  const match = { mission: 'firefight', rated: true };
  const { id } = await tournaments.create({ name: 'Cup', format: 'swiss', rounds: 2, match });
  for (const client of clients) await client.tournaments.enter(id);
  const [game] = (await tournaments.startRound(id)).rounds[0].matches;
  const seats = await server.sit(game, clients);
  await seats[1].concede();
  await until('the standings', async () => (await tournaments.get(id)).standings[0].wins === 1);
  return { tournament: id, rated: game };
}

/** None of this changes as time passes. */
export async function seenBy(client: Client, { tournament, rated }) {
  const { entrants, rounds, standings } = await client.tournaments.get(tournament);
  return {
    army: await client.army('vigil'),
    mission: await client.savedMission('storm'),
    tables: await client.tables(),
    blocks: await client.account.blocks(),
    record: await client.record(client.player.id),
    ratingChanges: await client.ratingChanges(rated),
    tournament: { entrants, rounds, standings },
  };
}

export async function storeMembers(server: TestServer) {
  const [anna, boris] = [await member(server, 'anna'), await member(server, 'boris')];
  const { list } = await anna.reviewArmy(readFileSync('examples/armies/own-rules.yaml'));
  const { file: mission } = await anna.reviewMission(readFileSync('examples/missions/dust-storm.yaml'));
  await anna.saveArmy(list, 'vigil');
  await anna.saveMission(mission, 'storm');
  await anna.saveTable({ name: 'Bare', table: { width: 48, height: 48 }, terrain: [] });
  await anna.account.block('boris', 'mute');
  const ids = await playFirstRound(server, [anna, boris]);
  const seats = [{ army: list }, { army: list }];
  const ownRules = await stoppedMatch(server, { mission, seats }, ({ turn }) => turn > 1);
  return { ids, seen: await seenBy(anna, ids), ownRules };
}
