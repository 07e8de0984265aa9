import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { readReplay } from '../../client-sdk/index.ts';
import { firstHash, nextHash, Refused, type ReplayFile } from '../../client-sdk/protocol/index.ts';
import { verifyReplay } from '../../server/cli/verify.ts';
import { startTestServer } from '../support/server.ts';
import { mutationsOf } from './mutations.ts';

let text: string;
let file: ReplayFile;
beforeAll(async () => {
  const server = await startTestServer();
  const host = await server.player();
  const { id } = await host.createMatch({
    mission: 'firefight',
    pace: 'full',
    seats: [{ bot: 'random' }, { bot: 'random' }],
  });
  await (await server.keep(host.watch(id))).finished;
  text = await (await fetch(`${server.url}/api/matches/${id}/replay`)).text();
  file = JSON.parse(text);
  await server.close();
});

/** An edited copy. A `forger` works the chain of hashes out again afterwards. */
function edited(edit: (copy: ReturnType<typeof JSON.parse>) => void, forger = false) {
  const copy = JSON.parse(text);
  edit(copy);
  if (forger) {
    copy.finalHash = firstHash(copy);
    for (const step of copy.steps) copy.finalHash = nextHash(copy.finalHash, JSON.stringify(step));
  }
  return JSON.stringify(copy);
}

function firstEvent(type: string) {
  const step = file.steps.findIndex(({ events }) => events.some((event) => event.type === type));
  return { step, event: file.steps[step]!.events.findIndex((event) => event.type === type) };
}

test('a replay verifies, however it is laid out', () => {
  const pretty = `\uFEFF${JSON.stringify(file, null, 2).replaceAll('\n', '\r\n')}`;
  expect(verifyReplay(pretty, file.finalHash.toUpperCase()).at(-1)).toContain('the match that you expected');
});

test('a replay seeks to every step and no further', () => {
  const replay = readReplay(text);
  for (let seq = replay.lastSeq; seq >= 0; seq--) expect(replay.viewAt(seq).seq).toBe(seq);
  for (const seq of [-1, 0.5, replay.lastSeq + 1]) expect(() => replay.viewAt(seq)).toThrow('has no step');
});

test('a changed die is caught at its step, even by a forger', () => {
  const { step, event } = firstEvent('roll');
  const forged = edited(({ steps }) => {
    const { dice } = steps[step].events[event];
    dice[0] = (dice[0] % 6) + 1;
  }, true);
  expect(() => readReplay(forged).verify()).toThrow(`Step ${step + 1} shows the dice`);
});

test("a forger's changed outcome is caught by the referee", () => {
  const forged = edited(({ steps }) => steps.at(-1).patch.result.points.fill(99), true);
  expect(() => verifyReplay(forged)).toThrow(`Step ${file.steps.length} is not what the rules make`);
});

test("a forger's harmless-looking edit is consistent, and only the expected hash exposes it", () => {
  const forged = edited((copy) => Object.assign(copy, { id: 'another' }), true);
  expect(verifyReplay(forged).at(-1)).toContain('consistent');
  expect(() => verifyReplay(forged, file.finalHash)).toThrow('a different match');
});

describe('a replay from older rules', () => {
  /** Its first `count` steps are the older ones, and `spoilt` have an event that today's rules do not make. */
  const older = (count: number, ...spoilt: number[]) =>
    edited((copy) => {
      for (const step of copy.steps.slice(0, count)) step.rules = 0;
      copy.rules = copy.steps.at(-1).rules;
      for (const seq of spoilt) copy.steps[seq - 1].events.push({ type: 'ruling', text: 'An old ruling' });
    }, true);

  test("is judged to its end if today's rules agree", () => {
    const { length } = file.steps;
    expect(verifyReplay(older(length))[1]).toBe(
      `Rules: ${length} of ${length} steps were played again, with the same outcome.`,
    );
  });

  test('is judged as far as they agree, and says why it stopped', () => {
    expect(verifyReplay(older(file.steps.length, 5)).join('\n')).toMatch(
      /all [1-9]\d* follow.*Rules: 4 of.*step 5 is not what the rules make.*under version 0/s,
    );
  });

  test('has its dice checked after that', () => {
    const copy = JSON.parse(older(file.steps.length, 1));
    const roll = copy.steps.flatMap(({ events }) => events).findLast(({ type }) => type === 'roll');
    roll.dice[0] = (roll.dice[0] % 6) + 1;
    expect(() => verifyReplay(JSON.stringify(copy))).toThrow('shows the dice');
  });

  test("is held to today's rules from where they took over", () => {
    const { length } = file.steps;
    expect(() => verifyReplay(older(5, 3, length))).toThrow(`Step ${length} is not what the rules make`);
  });
});

/** The last step adds the unit this many places past the end of the list. */
const withNewUnit = (gap: number) =>
  edited(({ first, steps }) => {
    const id = first.units.length + gap;
    steps.at(-1).patch.units = { [id]: { ...first.units[0], id, name: 'Summoned' } };
  });

test('a step may add a unit', () => {
  const replay = readReplay(withNewUnit(0));
  expect(replay.viewAt(replay.lastSeq).units.slice(file.first.units.length)).toMatchObject([{ name: 'Summoned' }]);
});

test.each<[string, () => string, string]>([
  ['a unit added out of turn', () => withNewUnit(1), 'the patch of step'],
  ['a swapped secret', () => edited(({ dice }) => Object.assign(dice, { secret: '00'.repeat(32) })), 'commitment'],
  ['a lost last step', () => edited(({ steps }) => steps.pop()), 'final hash'],
  ['a lost middle step', () => edited(({ steps }) => steps.splice(2, 1)), 'step 3'],
  ['a newer format', () => edited((copy) => Object.assign(copy, { format: 2 })), 'format 2'],
  ['half a file', () => text.slice(0, text.length / 2), 'not JSON'],
  ['another document', () => '{"units":[]}', 'not a Hellfire replay'],
])('%s is refused', (_name, make, words) => {
  expect(() => verifyReplay(make())).toThrow(words);
});

test('any edit to a replay is refused in words', () => {
  const { steps, first, ...head } = file;
  const mutant = fc.oneof(
    mutationsOf([head]).map((part) => ({ ...(part as object), first, steps })),
    mutationsOf([{ first }]).map((part) => ({ ...head, steps, ...(part as object) })),
    mutationsOf([{ steps }]).map((part) => ({ ...head, first, ...(part as object) })),
  );
  fc.assert(
    fc.property(mutant, (copy) => {
      const mutated = JSON.stringify(copy);
      fc.pre(JSON.stringify({ ...file, ...JSON.parse(mutated) }) !== JSON.stringify(file));
      expect(() => verifyReplay(mutated)).toThrow(Refused);
    }),
    { seed: 2012, numRuns: 300 },
  );
});
