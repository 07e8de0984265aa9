import { describe, expect, test } from 'vitest';
import { giveBack, isOutOfTime, keepTime } from '../../server/rules/referee/clocks.ts';

const person = { player: { id: 'p' } };

/** Two people and a bot, each a side. `tick` takes the time, the input and the decisions that follow. */
function timekeeper(clock) {
  let view = { active: 0, seats: [{ side: 0 }, { side: 1 }, { side: 2 }], decisions: [], clocks: [] };
  return (seconds, input, decisions, active = view.active, undoable = view.undoable) => {
    const after = { ...view, decisions, active, undoable };
    const tick = { before: view, input, after, now: seconds * 1000 };
    view = { ...after, clocks: keepTime({ clock, seats: [person, person, { player: null }] }, tick) };
    return view.clocks;
  };
}

const live = { type: 'live', bankSeconds: 100, reactionSeconds: 10 };
const start = { type: 'start' };
const order = (decision) => ({ type: 'order', decision });
const timeOut = (decision) => ({ type: 'time-out', decision });
const ask = (id, seat, held) => ({ id, seat, held });

test('an untimed match has no clocks', () => {
  expect(timekeeper({ type: 'untimed' })(0, start, [ask(1, 0)])).toEqual([]);
});

test("a seat's own turn spends its bank, and a reaction has its own short limit", () => {
  const tick = timekeeper(live);
  const first = tick(0, start, [ask(1, 0)]);
  expect(first.map(({ deadline }) => deadline)).toEqual([100_000, null, null]);
  expect(tick(20, order(1), [ask(2, 0)])).toBe(first);
  expect(tick(30, order(2), [ask(3, 1)]).slice(0, 2)).toEqual([
    { bank: 70_000, deadline: null, timeouts: 0 },
    { bank: 100_000, deadline: 40_000, timeouts: 0 },
  ]);
  expect(tick(38, order(3), [ask(4, 0)]).slice(0, 2)).toEqual([
    { bank: 70_000, deadline: 108_000, timeouts: 0 },
    { bank: 100_000, deadline: null, timeouts: 0 },
  ]);
});

test('with an empty bank each decision gets the reaction limit, and an order ends a run of time-outs', () => {
  const tick = timekeeper(live);
  tick(0, start, [ask(1, 0)]);
  expect(tick(100, timeOut(1), [ask(2, 0)])[0]).toEqual({ bank: 0, deadline: 110_000, timeouts: 1 });
  expect(tick(105, { type: 'draw' }, [ask(2, 0)])[0].deadline).toBe(110_000);
  expect(tick(110, timeOut(2), [ask(3, 0)])[0]).toEqual({ bank: 0, deadline: 120_000, timeouts: 2 });
  expect(tick(112, order(3), [ask(4, 0)])[0]).toEqual({ bank: 0, deadline: 122_000, timeouts: 0 });
});

test("a held decision's clock stops, and a bot's never runs", () => {
  const tick = timekeeper(live);
  tick(0, start, [ask(1, 0)]);
  const clocks = tick(25, order(9), [ask(1, 0, true), ask(2, 2)]);
  expect([clocks[0], clocks[2].deadline]).toMatchObject([{ bank: 75_000, deadline: null, timeouts: 0 }, null]);
  expect(tick(500, order(2), [ask(1, 0)])[0].deadline).toBe(575_000);
});

test('by correspondence every decision gets its days', () => {
  const tick = timekeeper({ type: 'correspondence', days: 2 });
  expect(tick(0, start, [ask(1, 0)])[0]).toEqual({ bank: null, deadline: 172_800_000, timeouts: 0 });
  expect(tick(1000, order(1), [ask(2, 0)])[0].deadline).toBe(173_800_000);
});

test('downtime moves only the deadlines that are running', () => {
  const clocks = timekeeper(live)(0, start, [ask(1, 0)]);
  expect(giveBack(clocks, 5000).map(({ deadline }) => deadline)).toEqual([105_000, null, null]);
});

test('missed reactions forfeit nothing while the bank holds time', () => {
  const flagged = (bank, timeouts) => isOutOfTime({ bank, timeouts, deadline: null }, 3);
  expect([flagged(1, 9), flagged(0, 2), flagged(0, 3), flagged(null, 3)]).toEqual([false, false, true, true]);
});

test("a team-mate's order stops a clock, and does not refill it", () => {
  const tick = timekeeper({ type: 'correspondence', days: 1 });
  tick(0, start, [ask(1, 0)]);
  tick(1000, order(9), [ask(1, 0, true), ask(2, 2)]);
  tick(2000, order(2), [ask(1, 0, true), ask(3, 0)]);
  expect(tick(5000, order(3), [ask(1, 0)])[0]).toEqual({ bank: null, deadline: (86_400 + 4000) * 1000, timeouts: 0 });
});

test('coming back does not end a run of time-outs', () => {
  const tick = timekeeper({ type: 'correspondence', days: 1 });
  tick(0, start, [ask(1, 0)]);
  tick(86_400, { type: 'time-out', decision: 1 }, [ask(2, 0)]);
  expect(tick(86_401, { type: 'deputise', seat: 0, deputy: null }, [ask(2, 0)])[0].timeouts).toBe(1);
});

describe('a take-back', () => {
  const takeBack = { type: 'propose', proposal: { kind: 'take-back' } };

  test.each([
    ['in set-up', null, null],
    ['at the end of a turn', 0, 1],
  ])("%s costs its maker the time since, and gives back the opponent's", (_, first, second) => {
    const tick = timekeeper(live);
    tick(0, start, [ask(1, 0)], first);
    tick(20, order(1), [ask(2, 1)], second, { seat: 0, deadline: 100_000 });
    const [maker, opponent] = tick(50, takeBack, [ask(3, 0)], first);
    expect([maker.deadline, opponent]).toEqual([100_000, { bank: 100_000, deadline: null, timeouts: 0 }]);
  });

  test("lets a held decision go on with the time that it had, however little the maker's has", () => {
    const tick = timekeeper({ type: 'correspondence', days: 1 });
    tick(0, start, [ask(1, 0)]);
    tick(80_000, order(9), [ask(1, 0), ask(2, 1)]);
    tick(81_000, order(1), [ask(2, 1, true), ask(3, 0)], 0, { seat: 0, deadline: 86_400_000 });
    const clocks = tick(82_000, takeBack, [ask(4, 0), ask(2, 1)]);
    expect(clocks.slice(0, 2).map(({ deadline }) => deadline / 1000)).toEqual([86_400, 82_000 + 85_400]);
  });
});
