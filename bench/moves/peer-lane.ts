import { range } from '../numbers.ts';
import type { Lane } from './lane.ts';
import { loadPeer } from './peer.ts';
import { type Placed, peerGame } from './peer-game.ts';

interface PeerClient {
  moves: { march(placed: readonly Placed[]): void };
  subscribe(listener: (state: { _stateID: number } | null) => void): void;
  start(): void;
  stop(): void;
}

const SQUAD = 10;

/** Each squad moves out and back. Positions are in hundredths of an inch, like Hellfire's. */
function marchesOf(models: number): Placed[][] {
  return range((2 * models) / SQUAD).map((march) =>
    range(SQUAD).map((place) => {
      const id = (march * SQUAD + place) % models;
      return { id, x: (107 + 31 * id) / 100, y: (431 + 67 * march + 7 * place) / 100 };
    }),
  );
}

/** Its match never ends, so it pays for no phases and no new matches. */
export function peerLanes(server: string, models: number): (matchID: string) => Promise<Lane> {
  const { Client } = loadPeer<{ Client(options: object): PeerClient }>('client');
  const { SocketIO } = loadPeer<{ SocketIO(options: object): unknown }>('multiplayer');
  const game = peerGame(models);
  const marches = marchesOf(models);

  return async (matchID) => {
    const multiplayer = SocketIO({ server, socketOpts: { transports: ['websocket'], forceNew: true } });
    const reached = [-1, -1];
    let wanted = 0;
    let arrive = (): void => {};
    const bothHaveIt = (): Promise<void> => new Promise((resolve) => (arrive = resolve));
    const clients = reached.map((_, seat) => {
      const client = Client({ game, multiplayer, matchID, playerID: `${seat}`, debug: false });
      client.subscribe((state) => {
        reached[seat] = state?._stateID ?? -1;
        if (reached.every((stateId) => stateId >= wanted)) arrive();
      });
      client.start();
      return client;
    });
    await bothHaveIt();
    return {
      async next() {
        clients[0]!.moves.march(marches[wanted++ % marches.length]!);
        await bothHaveIt();
        return true;
      },
      close() {
        for (const client of clients) client.stop();
      },
    };
  };
}
