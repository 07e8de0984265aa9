import { fileURLToPath } from 'node:url';
import type { Rig, Served } from '../servers.ts';
import { Drill } from './drill.ts';
import { hellfireLane } from './hellfire-lane.ts';
import type { Lane } from './lane.ts';
import { PEER_MODELS } from './peer-game.ts';
import { peerLanes } from './peer-lane.ts';

export interface Contender {
  server: Served;
  openLane(index: number): Promise<Lane>;
}

export type Contenders = Record<'hellfire' | keyof typeof PEER_MODELS, Contender>;

/** Hellfire and boardgame.io, each ready to move ten models at a time. */
export async function startContenders(rig: Rig, row: string): Promise<Contenders> {
  const drill = new Drill();
  const ours = await rig.hellfire(`${row}-server`);
  const kept = (lane: Lane): Lane => {
    rig.afterwards(() => lane.close());
    return lane;
  };
  const peer = async (models: number): Promise<Contender> => {
    const program = fileURLToPath(new URL('peer-server.js', import.meta.url));
    const server = await rig.serve(`${row}-boardgame-io-${models}`, [program]);
    const peerLane = peerLanes(server.url, models);
    return { server, openLane: (index) => peerLane(`match-${index}`).then(kept) };
  };
  return {
    hellfire: { server: ours, openLane: () => hellfireLane(ours.url, drill).then(kept) },
    baseline: await peer(PEER_MODELS.baseline),
    sameSize: await peer(PEER_MODELS.sameSize),
  };
}
