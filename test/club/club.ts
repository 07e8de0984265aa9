import { afterAll, beforeAll } from 'vitest';
import { useCheapPasswords } from '../support/passwords.ts';
import { startTestServer } from '../support/server.ts';

export const PASSWORD = 'a long password';
let handles = 0;

export async function withHandle(client) {
  await client.account.claim({ handle: `member${++handles}`, password: PASSWORD });
  return client;
}

/** A real server for one file, and the steps that its tests share. */
export function useClub() {
  const club = {
    server: undefined,
    member: async (name = 'Member') => withHandle(await club.server.player(name)),
    guests: (...names) => Promise.all(names.map((name) => club.server.player(name))),

    /** Everyone sits down, and the game starts. By seat. */
    async sit(id, clients, access = {}) {
      const { seats } = await clients[0].match(id, access).catch(() => clients[1].match(id, access));
      const sitters = seats.map(({ player }) => clients.find((client) => client.player.id === player.id));
      return club.server.sit(id, sitters);
    },

    /** All concede but the one of `clients` who comes first. */
    async decide(id, clients) {
      const matches = await club.sit(id, clients);
      const rank = ({ info, seat }) => clients.findIndex(({ player }) => player.id === info.seats[seat].player.id);
      const [winner, ...others] = matches.toSorted((a, b) => rank(a) - rank(b));
      const sideOf = ({ info, seat }) => info.seats[seat].side;
      for (const match of others.filter((each) => sideOf(each) !== sideOf(winner))) await match.concede();
      await winner.finished;
    },
  };
  useCheapPasswords();
  beforeAll(async () => {
    club.server = await startTestServer();
  });
  afterAll(() => club.server.close());
  return club;
}
