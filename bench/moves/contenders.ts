import { fileURLToPath } from 'node:url';
import type { Rig, Served } from '../servers.ts';
import { Drill } from './drill.ts';
import { hellfireLane } from './hellfire-lane.ts';
import type { Lane } from './lane.ts';
import { peerLanes } from './peer-lane.ts';

export interface Contender {
  server: Served;
  openLane(index: number): Promise<Lane>;
}

/** Hellfire and boardgame.io, each ready to move ten models at a time. */
export async function startContenders(rig: Rig, row: string): Promise<{ hellfire: Contender; peer: Contender }> {
  const drill = new Drill();
  const ours = await rig.hellfire(`${row}-server`);
  const theirs = await rig.serve(`${row}-boardgame-io`, [fileURLToPath(new URL('peer-server.js', import.meta.url))]);
  const peerLane = peerLanes(theirs.url);
  const kept = (lane: Lane): Lane => {
    rig.afterwards(() => lane.close());
    return lane;
  };
  return {
    hellfire: { server: ours, openLane: () => hellfireLane(ours.url, drill).then(kept) },
    peer: { server: theirs, openLane: (index) => peerLane(`match-${index}`).then(kept) },
  };
}
