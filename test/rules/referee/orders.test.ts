import fc from 'fast-check';
import { expect, test } from 'vitest';
import { orderSchema, querySchema, Refused } from '../../../client-sdk/protocol/index.ts';
import { at, lobby, scenario } from '../../support/scenario.ts';

const start = () => scenario({ kranon: at(10, 10), ravagers: at(10, 14), raphael: at(10, 22) }).movementPhase('chaos');
const send = (game, seat, decision, order) => game.submit({ type: 'order', seat, decision, order });

test.each([
  ['not-your-decision', (game) => send(game, 0, game.decision().id, { type: 'end' })],
  ['stale-decision', (game) => send(game, 1, game.decision().id - 1, { type: 'end' })],
  ['stale-decision', (game) => send(game, 1, 99, { type: 'end' })],
  ['not-seated', (game) => send(game, 5, game.decision().id, { type: 'end' })],
  ['not-your-unit', (game) => game.shift('raphael', 1, 0)],
  ['unknown-unit', (game) => game.order({ type: 'move', unit: 99 })],
  ['unknown-model', (game) => game.move('kranon', { paths: [{ model: 0, path: [at(1, 1)] }] })],
  ['wrong-order', (game) => game.shoot('kranon', 'raphael')],
  ['wrong-order', (game) => game.order({ type: 'follow-script' })],
  ['cannot-act', (game) => game.move('helbrute', at(1, 1))],
  ['invalid-option', (game) => game.move('kranon', { exit: true })],
  ['already-started', (game) => game.start()],
])('an order may be refused as %s, which changes nothing', (code, act) => {
  expect(start().refusal(act).code).toBe(code);
});

test('nothing is accepted before the start or after the end', () => {
  const game = lobby();
  expect(game.refusal(() => game.submit({ type: 'concede', seat: 0 })).code).toBe('not-started');
  game.anyDice().start().submit({ type: 'concede', seat: 0 });
  expect(game.view).toMatchObject({ decisions: [], busy: false, result: { winners: [1], reason: 'concession' } });
  expect(game.refusal(() => game.submit({ type: 'concede', seat: 1 })).code).toBe('match-over');
});

test('a time-out plays the default', () => {
  const game = start();
  game.submit({ type: 'time-out', decision: game.decision().id });
  expect(game.view.phase).toBe('shooting');
  expect(game.events[0]).toEqual({ type: 'seat', seat: 1, change: 'timed-out' });
});

test('a phase ends by itself once no unit can act', () => {
  expect(start().shift('kranon', 0, -3).shift('ravagers', 1, 0).view.phase).toBe('shooting');
});

test.each(['firefight', 'carnage', 'head-hunt', 'psychic-storm'])(
  'in %s, any well-formed order or query is answered or refused, and never faults',
  (mission) => {
    const id = fc.nat(mission === 'carnage' ? 40 : 16);
    const point = fc.record({ x: fc.double({ min: -5, max: 60, noNaN: true }), y: fc.integer({ min: -5, max: 55 }) });
    const few = (entry) => fc.array(entry, { maxLength: 3 });
    const weapon = fc.constantFrom('boltgun', 'flamer', 'krak-grenade', 'frag-grenade', 'plasma-cannon', '__proto__');
    const some = (type, required, optional = {}) =>
      fc.record(
        { type: fc.constant(type), ...required, ...optional },
        { requiredKeys: ['type', ...Object.keys(required)], noNullPrototype: true },
      );
    const fire = few(fc.record({ model: id, weapon, aim: point }));
    const route = {
      towards: point,
      paths: few(fc.record({ model: id, path: fc.array(point, { minLength: 1, maxLength: 3 }) })),
      exit: fc.boolean(),
    };
    const order = fc.oneof(
      some('move', { unit: id }, { ...route, without: few(id) }),
      some('move', { unit: id, towards: point }),
      some('turbo-boost', { unit: id }, route),
      some('deploy', {}, { unit: id, at: point, positions: few(fc.record({ model: id, x: id, y: id })) }),
      some('brave-terrain', { unit: id }),
      some('run', { unit: id }, { towards: point }),
      some('shoot', { unit: id, target: id }, { fire }),
      some('charge', { unit: id, target: id }),
      some(
        'manifest',
        { unit: id, power: fc.constantFrom('smite', 'force'), dice: fc.integer({ min: 1, max: 8 }) },
        { target: id },
      ),
      some('choose', { value: fc.oneof(id, fc.boolean(), fc.string()) }),
      some('strike', { blows: few(fc.record({ model: id, weapon, target: id, hold: fc.boolean() })) }),
      some('specialists', { picks: few(fc.record({ model: id, skill: fc.constantFrom('rage', 'fleet', 'fear') })) }),
      some('outflank', { units: few(id) }),
    );
    const query = fc.oneof(
      some('targets', { unit: id }),
      some('sight', { unit: id, target: id }),
      some('charge', { unit: id, target: id }),
      some('volley', { unit: id, target: id }, { fire }),
    );

    const game = lobby(mission, { terrain: 'ruins' }).anyDice(mission).start();
    const queries = fc.sample(query, { seed: 2, numRuns: 3000 });
    let [accepted, refused] = [0, 0];
    for (const [index, each] of fc.sample(order, { seed: 1, numRuns: 3000 }).entries()) {
      if (game.view.result) break;
      if (index % 80 === 79) game.order(game.decision().default);
      const [before, text] = [game.view, index % 50 === 0 && JSON.stringify(game.view)];
      for (const attempt of [
        () => game.query(querySchema.parse(queries[index])),
        () => game.view.result || game.order(orderSchema.parse(each)),
      ]) {
        try {
          attempt();
        } catch (error) {
          if (!(error instanceof Refused)) throw error;
          expect(game.view).toBe(before);
          refused++;
        }
      }
      if (text) expect(JSON.stringify(before)).toBe(text);
      if (game.view !== before) accepted++;
    }
    expect(Math.min(accepted, refused)).toBeGreaterThan(5);
  },
);
