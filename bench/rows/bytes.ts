import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';
import { type Contender, startHellfire, startPeer } from '../moves/contenders.ts';
import { PEER_MODELS } from '../moves/peer-game.ts';
import { mean, sum } from '../numbers.ts';
import type { Row } from '../row.ts';
import { Rig } from '../servers.ts';

const MOVES = 500;

/** The bytes that both clients read from their TCP sockets, for each move of one lane. */
async function bytesPerMove({ openLane }: Contender): Promise<number> {
  const sockets: Socket[] = [];
  const note = (message: unknown): void => void sockets.push((message as { socket: Socket }).socket);
  const read = (): number => sum(sockets.map(({ bytesRead }) => bytesRead));
  subscribe('net.client.socket', note);
  const lane = await openLane(0);
  const sizes: number[] = [];
  while (sizes.length < MOVES) {
    const before = read();
    if (await lane.next()) sizes.push(read() - before);
  }
  unsubscribe('net.client.socket', note);
  if (sizes.includes(0)) throw new Error("A move arrived by a socket that isn't being counted");
  return mean(sizes);
}

export const bytes: Row = (run) =>
  Rig.use(run, async (rig) => {
    const ours = await bytesPerMove(await startHellfire(rig, 'bytes'));
    const theirs = await bytesPerMove(await startPeer(rig, 'bytes', PEER_MODELS.baseline));
    return {
      figures: [
        { key: 'hellfireBytes', label: 'Hellfire: sent to both clients for a move', value: ours, unit: 'B' },
        { key: 'boardgameIoBytes', label: 'boardgame.io: the same', value: theirs, unit: 'B' },
        { key: 'bytesVsBoardgameIo', label: 'Ratio', value: ours / theirs, unit: '×', target: { most: 0.2 } },
      ],
    };
  });
