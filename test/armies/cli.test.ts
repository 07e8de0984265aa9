import { afterEach, expect, test, vi } from 'vitest';
import { armyCommand } from '../../server/cli/army.ts';

afterEach(() => vi.restoreAllMocks());

async function army(file, ...options) {
  const lines: string[] = [];
  for (const stream of ['log', 'error'] as const) vi.spyOn(console, stream).mockImplementation((t) => lines.push(t));
  await armyCommand().parseAsync([`examples/armies/${file}`, ...options], { from: 'user' });
  const failed = process.exitCode === 1;
  process.exitCode = undefined;
  return { failed, text: lines.join('\n') };
}

test('prints the points of the army, its units and its models', async () => {
  const { failed, text } = await army('strike-force.yaml');
  expect(failed).toBe(false);
  expect(text).toContain('Vengeful Blade: 699 points, 19 models');
  expect(text).toContain('138  Squad Haniel (troops, 1 VP)');
  expect(text).toContain('Biker 1 to Biker 2 (42 each): Plasma gun');
});

test('fails a list that is over the cap', async () => {
  expect(await army('strike-force.yaml', '--cap', '500')).toEqual({
    failed: true,
    text: 'examples/armies/strike-force.yaml: units: Vengeful Blade costs 699 points, 199 over the cap of 500.',
  });
});

test("holds a list to a mission's restrictions", async () => {
  expect(await army('kill-team.json', '--mission', 'head-hunt')).toMatchObject({ failed: false });
  expect((await army('strike-force.yaml', '--mission', 'head-hunt')).text).toContain('no HQ units');
  await expect(army('kill-team.json', '--mission', 'ambush')).rejects.toThrow('has fixed forces');
});

test('names a file that it cannot read', async () => {
  await expect(army('missing.yaml')).rejects.toThrow('Cannot read examples/armies/missing.yaml');
});
