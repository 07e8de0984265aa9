import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { readReplay } from '../../client-sdk/index.ts';
import { rerun } from '../../server/cli/verify.ts';
import { RULES_VERSION } from '../../server/rules/index.ts';
import { PARTINGS } from './partings.ts';
import { releases } from './releases.ts';

function expectJudged(file, partsAt?: number) {
  const { judged, divergence } = rerun(file);
  expect(divergence?.seq, divergence ? `Step ${divergence.seq} ${divergence.why}` : 'No step parts').toBe(partsAt);
  expect(judged).toBe(partsAt ? partsAt - 1 : file.steps.length);
}

describe.each(releases())('the replays of version $version', ({ version, folder }) => {
  const missions = readdirSync(join(folder, 'replays')).map((name) => name.replace('.json.gz', ''));
  const read = (mission) => JSON.parse(gunzipSync(readFileSync(join(folder, `replays/${mission}.json.gz`))).toString());
  const partings = PARTINGS[version] ?? [];

  test.each(missions)('%s plays, and its dice and hashes check', (mission) => {
    const replay = readReplay(read(mission));
    expect(replay.viewAt(replay.lastSeq).result).not.toBeNull();
    expect(replay.verify().steps).toBe(replay.lastSeq);
  });

  test.each(missions)("%s is reproduced by today's rules, as far as any corrected ruling", (mission) => {
    expectJudged(read(mission), partings.find((parting) => parting.mission === mission)?.step);
  });

  test('each parting names one replay, and a ruling', () => {
    const named = missions.filter((mission) => partings.some((each) => each.mission === mission && each.ruling));
    expect(partings.map(({ mission }) => mission).sort()).toEqual(named.sort());
  });

  describe('once the rules version is raised', () => {
    function older(steps: number) {
      const file = read('ambush');
      file.steps = file.steps.slice(0, steps).map((step) => ({ ...step, rules: RULES_VERSION - 1 }));
      return file;
    }

    test('a step that differs fails, unless it is the one named', () => {
      const file = older(3);
      file.steps[1].events.push({ type: 'ruling', text: 'An old ruling' });
      expect(() => expectJudged(file)).toThrow('Step 2 is not what the rules make');
      for (const wrong of [1, 3]) expect(() => expectJudged(file, wrong)).toThrow();
      expectJudged(file, 2);
    });

    test('a parting that does not happen fails', () => {
      expect(() => expectJudged(older(1), 1)).toThrow('No step parts');
    });
  });
});
