import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { simulateCommand } from '../../server/cli/simulate.ts';
import { muster } from '../../server/rules/index.ts';
import { lineUp, seedsFrom, Tally } from '../../server/simulation/index.ts';
import { confidenceInterval, percentile } from '../../server/simulation/statistics.ts';

afterEach(() => vi.restoreAllMocks());

async function simulate(words: string, ...more: string[]) {
  const lines: string[] = [];
  vi.spyOn(console, 'log').mockImplementation((line) => lines.push(line));
  const command = simulateCommand()
    .exitOverride()
    .configureOutput({ writeErr() {} });
  await command.parseAsync([...words.split(' '), ...more], { from: 'user' });
  return lines;
}

test('--json prints a line a game, and any one game can be played again from its seed', async () => {
  const lines = await simulate('--mission ambush --games 3 --seed 9 --bots random,random --json');
  const games = lines.map((line) => JSON.parse(line));
  expect(games.map(({ seed }) => seed)).toEqual(['9', '10', '11']);
  expect(games[0]).toMatchObject({ turns: expect.any(Number), steps: expect.any(Number), winners: expect.any(Array) });
  expect(await simulate('--mission ambush --games 1 --seed 11 --bots random --json')).toEqual([lines[2]]);
});

test('the summary gives win rates with intervals, lengths and endings', async () => {
  // Nobody moves or shoots, so each game is drawn after five turns.
  const [summary] = await simulate('--mission firefight --games 4 --seed 1 --bots defaults');
  expect(summary).toMatch(/0 Dark Angels \(defaults\) +0 +0\.0% +0\.0% to 49\.0%/);
  expect(summary).toMatch(/Draws +4 +100\.0% +51\.0% to 100\.0%/);
  expect(summary).toMatch(/Turns +5 +5 +5/);
  expect(summary).toMatch(/turn-limit +4 +100\.0%/);
});

test('an army comes from a file or a preset', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'hellfire-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'my list.yaml');
  writeFileSync(file, 'name: The Lost\nunits: [tetchvar]\n');
  const [summary] = await simulate('--mission head-hunt --games 1 --bots defaults --armies', `${file},kill-team-arion`);
  expect(summary).toMatch(/0 The Lost .*\n1 Kill Team Arion /);
});

test.each([
  ['--games 0', 'a whole number'],
  ['--mission skirmish', 'neither a mission nor a file. The missions are rampage'],
  ['--bots genius', 'There is no bot "genius"'],
  ['--bots random,random,random', '1 or 2 of --bots, not 3'],
  ['--mission carnage --players 3', 'for 4 players, not 3'],
  ['--table big', 'such as 72x48'],
  ['--armies no-such-list', 'neither a preset nor a readable file'],
  ['--mission ambush --armies chaos', 'takes no lists'],
])('%s is refused', (words, why) => expect(simulate(words)).rejects.toThrow(why));

test('seeds count up, whatever they start with', () => {
  expect([...seedsFrom('league', 3)]).toEqual(['league', 'league1', 'league2']);
  expect([...seedsFrom('league9', 2)]).toEqual(['league9', 'league10']);
});

test("the interval is Wilson's", () => {
  // (50 + 1.9208 ± 1.96 × √25.9604) ÷ 103.8416
  expect(confidenceInterval(50, 100)).toEqual([expect.closeTo(0.4038, 4), expect.closeTo(0.5962, 4)]);
});

test('a percentile is by nearest rank', () => {
  expect([0, 0.5, 0.99].map((share) => percentile([30, 10, 200, 20], share))).toEqual([10, 20, 200]);
});

test("a bot's thinking is given for a decision, and for a game turn", () => {
  const { setup, players } = lineUp({ mission: 'firefight', bots: ['general'] });
  const tally = new Tally(muster(setup), players);
  const game = { winners: [0], drawn: [], points: [1, 0], reason: 'turn-limit', steps: 9, handovers: 4 };
  tally.games.push({ ...game, turns: 5 }, { ...game, turns: 3 });
  for (const milliseconds of [100, 300, 2000]) tally.addDecisionTime('general', milliseconds);
  expect(tally.report()).toMatch(/general +3 +300\.00 +2000\.00 +2000\.00 +300$/);
});
