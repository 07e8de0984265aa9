import { expect, test } from 'vitest';
import { BOT_NAMES, type Order, type View } from '../../client-sdk/protocol/index.ts';
import { createBot } from '../../server/bots/index.ts';
import { playGame } from '../../server/simulation/index.ts';

const views: View[] = [];
const orders: Order[] = [];
for (const seed of ['1', '2', '3', '4']) {
  playGame({ mission: 'firefight', bots: ['random'] }, seed, {
    onStep({ input }, view) {
      if (seed === '1' && !view.result && view.seq % 4 === 1) views.push(view);
      if (input.type === 'order') orders.push(input.order);
    },
  });
}

/** The view as a client would have it, which throws if anything writes to it. */
const received = (view: View): View => JSON.parse(JSON.stringify(view), (_, value) => Object.freeze(value));

test.each(BOT_NAMES)('%s needs only the view, leaves it alone, and remembers nothing', (name) => {
  const veteran = createBot(name, 'seed');
  for (const view of views) {
    const copy = received(view);
    expect(createBot(name, 'seed').decide(copy, copy.decisions[0]!)).toEqual(veteran.decide(view, view.decisions[0]!));
  }
});

test('random plays differently with another seed', () => {
  const play = (seed: string) => views.map((view) => createBot('random', seed).decide(view, view.decisions[0]!));
  expect(play('one')).not.toEqual(play('other'));
});

test('random gives exact orders as well as intents, and reaches shooting and melee', () => {
  const shapes = orders.flatMap((order) => Object.keys(order).map((field) => `${order.type}.${field}`));
  const wanted = [
    'deploy.at',
    'deploy.positions',
    'move.paths',
    'move.towards',
    'move.facing',
    'shoot.fire',
    'run.towards',
    'charge.target',
    'strike.blows',
  ];
  expect(shapes).toEqual(expect.arrayContaining(wanted));
});
