/** After a return to an earlier position, version 0.2.0 stored null for a list that had been gained since. */
import { expect, test } from 'vitest';
import { conditionsOf } from '../../web/game/lookup.ts';
import { diceOf, FULL, firingLine, gun, TANK, volley } from '../rules/drill.ts';
import { facing } from '../rules/effects/factions/positions.ts';
import { casting } from '../rules/psychic/coven.ts';
import { at } from '../support/scenario.ts';

const NO_CONDITIONS = { conditions: null, lapsing: null };

test('Awaken the Machine works on a vehicle whose conditions are null', () => {
  const priest = { weapons: [gun()], rules: ['Awaken the Machine'] };
  const game = facing('Astra Militarum', priest, {}, { reds: [['Tank', at(12, 10), TANK]] });
  game.withModel('Tank', NO_CONDITIONS).movementPhase(0).end().answer('awaken');
  expect(game.model('Tank').conditions).toEqual(['astra-militarum.awakened']);
});

test('Perils that take a power cost only the Wound, if the unit’s powers are null', () => {
  const game = firingLine(gun('Psi-shock'), { w: 2, rules: ['Psyker'] }, {}, FULL).withUnit('Blue', { powers: null });
  volley(game, 6, 1, 2);
  expect([diceOf(game, 'perils'), game.model('Blue').wounds]).toEqual([[[2]], 1]);
});

test('a card shows no condition for a model whose conditions are null', () => {
  const game = casting('Smite').withModel('Blue', NO_CONDITIONS);
  expect(conditionsOf(game.view, game.view.units[game.id('Blue')])).toEqual([]);
});
