import { gzipSync } from 'node:zlib';
import type { Replay } from '../../client-sdk/index.ts';
import { most, range } from '../numbers.ts';
import { recordFirefights } from '../recording.ts';
import { Rerun } from '../rerun.ts';
import type { Row } from '../row.ts';
import { Rig } from '../servers.ts';

const GAMES = 10;

function seekTimes(replay: Replay): number[] {
  return range(replay.lastSeq + 1).map((back) => {
    const began = performance.now();
    replay.viewAt(replay.lastSeq - back);
    return performance.now() - began;
  });
}

export const replay: Row = (run) =>
  Rig.use(run, async (rig) => {
    const replays: Replay[] = [];
    for (const rerun of await Rerun.start(await rig.hellfire('replay-server'), recordFirefights(GAMES))) {
      await rerun.finish();
      replays.push(await rerun.players[0]!.replay(rerun.id));
    }
    const seek = most(replays.flatMap(seekTimes));
    const size = most(replays.map(({ file }) => gzipSync(JSON.stringify(file)).length / 1000));
    for (const each of replays) each.verify();
    return {
      figures: [
        { key: 'replayKb', label: `Largest of ${GAMES}, gzipped`, value: size, unit: 'KB', target: { most: 100 } },
        { key: 'replaySeekMs', label: 'Slowest seek', value: seek, unit: 'ms', target: { most: 10 } },
      ],
    };
  });
