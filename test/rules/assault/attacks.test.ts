import { expect, test } from 'vitest';
import { at, row } from '../../support/scenario.ts';
import { assault, faceOff, fallen, field, fight, lock, melee, rollsOf, skipTo } from '../drill.ts';

const attacks = (game) => rollsOf(game, 'Red', 'hit').map(({ dice }) => dice.length);

test.each([
  [4, 3, 3],
  [10, 1, 3],
  [4, 4, 4],
  [3, 4, 4],
  [3, 6, 4],
  [3, 7, 5],
  [1, 10, 5],
])('WS%i hits WS%i on %i, and not on less', (ws, against, needed) => {
  const hitsOn = (die) => fight(melee({ ws }, { ws: against }), die).rolls('wound').length === 1;
  expect([hitsOn(needed - 1), hitsOn(needed)]).toEqual([false, true]);
});

test('charging adds an attack in that turn only', () => {
  expect(attacks(skipTo(assault(faceOff({ a: 2 }, {}, 3)), 0, 'move'))).toEqual([3, 2]);
});

test.each([
  [['bolt-pistol'], 1],
  [['chainsword'], 1],
  [['chainsword', 'boltgun'], 1],
  [['chainsword', 'bolt-pistol'], 2],
  [['chainsword', 'close-combat-weapon'], 2],
  [['chainsword', 'close-combat-weapon', 'bolt-pistol'], 2],
  [['power-axe', 'bolt-pistol'], 2],
  [['power-fist', 'bolt-pistol'], 1],
  [['lightning-claw', 'bolt-pistol'], 1],
  [['lightning-claw', 'lightning-claw'], 2],
  [['power-fist', 'chainfist'], 2],
])('one Attack with %o is %i dice', (weapons, dice) => {
  expect(attacks(fight(melee({ weapons }, {})))).toEqual([dice]);
});

test.each([
  ['chainsword', 4, null, 4],
  ['close-combat-weapon', 4, null, 4],
  ['power-sword', 4, 3, 4],
  ['force-sword', 4, 3, 4],
  ['power-axe', 5, 2, 1],
  ['power-maul', 6, 4, 4],
  ['power-fist', 8, 2, 1],
  ['chainfist', 8, 2, 1],
  ['lightning-claw', 4, 3, 4],
])('in a Marine’s hands a %s is S%i, AP %s, at Initiative %i', (weapon, strength, ap, initiative) => {
  const against = (save) => fight(melee({ weapons: [weapon] }, { save, i: 1 }), 6, 5);
  expect(against(6).lastRoll('wound').reasons).toEqual([`S${strength} v T4`]);
  expect(against(6).eventsOf('struck')[0]).toMatchObject({ weapon, initiative });
  const armours = [2, 3, 4, 5, 6];
  expect(armours.filter((save) => against(save).rolls('save').length > 0)).toEqual(
    armours.filter((save) => ap === null || save < ap),
  );
});

test('there is no cover save in a fight', () => {
  expect(fallen(fight(melee({}, { rules: ['stealth'] }), 6, 6, 6))).toEqual(['Blue']);
});

test('a unit and its character are fought at their majority Weapon Skill and Toughness', () => {
  const game = field({ turmiel: at(20, 10), kranon: at(20, 10.98), anarkus: row(2, 20, 12) });
  fight(lock(game.withUnit('kranon', { joined: game.id('anarkus') }), ['turmiel', 'anarkus']), 6);
  expect(game.rolls().slice(0, 2)).toMatchObject([{ reasons: ['WS5 v WS3'] }, { reasons: ['S4 v T3'] }]);
});

test('wounds fall first on models in base contact, and the defender picks among them', () => {
  const game = field({ turmiel: at(20, 10), anarkus: [at(20, 10.98), at(20, 12), at(20.98, 10)] });
  lock(game, ['turmiel', 'anarkus']).dice(6, 1, 1, 1, 6).end().until('allocate-wound');
  expect(game.decision().options.map(({ label }) => label)).toEqual(['Cultist 11', 'Anarkus']);
});
