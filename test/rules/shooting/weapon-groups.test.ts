import { expect, test } from 'vitest';
import { at, row } from '../../support/scenario.ts';
import { field, firing, just, lock, ONES } from '../drill.ts';

const squads = () => field({ raphael: at(10, 10), anarkus: at(10, 19), kranon: at(30, 19) }).dice(ONES);
const fired = (game) => game.eventsOf('fired').map(({ weapon, models }) => [weapon, models.length]);

test('given only a target, every model fires its main weapon, a group at a time', () => {
  expect(fired(squads().shoot('raphael', 'anarkus')).sort()).toEqual([
    ['boltgun', 7],
    ['plasma-cannon', 1],
    ['plasma-gun', 1],
    ['plasma-pistol', 1],
  ]);
});

test('weapons fire in the order listed, and models left out hold their fire', () => {
  const game = squads();
  const shots = firing(game, ['Marine 3', 'boltgun'], ['Marine 4', 'bolt-pistol'], ['Marine 5', 'boltgun']);
  expect(fired(game.shoot('raphael', 'anarkus', shots))).toEqual([
    ['boltgun', 2],
    ['bolt-pistol', 1],
  ]);
});

test.each([
  [
    'two weapons from one model',
    'invalid-option',
    [
      ['Marine 3', 'boltgun'],
      ['Marine 3', 'bolt-pistol'],
    ],
  ],
  ['a weapon that the model lacks', 'invalid-weapon', [['Marine 3', 'flamer']]],
  ['a melee weapon', 'invalid-weapon', [['Raphael', 'chainsword']]],
  ["another unit's model", 'unknown-model', [['Kranon', 'plasma-pistol']]],
  ['no shots', 'invalid-weapon', []],
])('a volley with %s is refused', (_, code, shots) => {
  const game = squads();
  expect(game.refusal(() => game.shoot('raphael', 'anarkus', firing(game, ...shots))).code).toBe(code);
});

test('a unit shoots once a phase, and only at an enemy', () => {
  const game = squads();
  expect(game.refusal(() => game.shoot('raphael', 'Idler 0')).code).toBe('invalid-target');
  game.shoot('raphael', 'anarkus');
  expect(game.refusal(() => game.shoot('raphael', 'kranon')).code).toBe('cannot-act');
});

test('a rider fires one weapon, whether his own or the bike’s', () => {
  const game = field({ arion: at(10, 10), kranon: at(12, 19) }).dice(ONES);
  const both = firing(game, ['Biker 1', 'plasma-gun'], ['Biker 1', 'twin-linked-boltgun']);
  expect(game.refusal(() => game.shoot('arion', 'kranon', both)).code).toBe('invalid-option');
  expect(fired(game.shoot('arion', 'kranon')).sort()).toEqual([
    ['plasma-gun', 1],
    ['twin-linked-boltgun', 2],
  ]);
});

test('range is measured afresh for each group, after the last one’s casualties', () => {
  const game = field({
    raphael: just({ 3: at(20, 10), 4: at(21.5, 10), 5: at(18.5, 10) }),
    anarkus: just({ 2: at(20, 22), 3: at(20, 24) }),
  });
  const shots = firing(game, ['Marine 3', 'bolt-pistol'], ['Marine 4', 'boltgun'], ['Marine 5', 'krak-grenade']);
  expect(game.refusal(() => game.shoot('raphael', 'anarkus', shots))).toMatchObject({ code: 'out-of-range', limit: 8 });
  game
    .dice(6, 6, ONES)
    .shoot('raphael', 'anarkus', { fire: shots.fire.slice(0, 2) })
    .carryOn();
  expect(game.lastRoll('hit').dice).toHaveLength(1);
});

test('nobody shoots into or out of a combat', () => {
  const game = field({ raphael: row(2, 10, 10), kranon: at(10, 10.98), balthasar: at(20, 10), anarkus: at(10, 20) });
  lock(game, ['raphael', 'kranon']);
  expect(game.refusal(() => game.shoot('balthasar', 'kranon')).code).toBe('invalid-target');
  expect(game.refusal(() => game.shoot('raphael', 'anarkus')).code).toBe('cannot-act');
});
