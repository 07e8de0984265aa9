/** The rulebook's combat between the Cultists and Squad Raphael. Its casualties add up only from eleven Cultists. */
import { expect, test } from 'vitest';
import { at, row } from '../../support/scenario.ts';
import { fallen, field, fight, lock, ONES, repeat, rollsOf, skipTo } from '../drill.ts';

const passing = (passes, count) => [...repeat(passes, 6), ...repeat(count - passes, 1)];
const thrown = (game, unit, purpose) =>
  rollsOf(game, unit, purpose).map(({ dice, target, passed }) => `${passed} of ${dice.length} on ${target}`);

function firstRound() {
  const blue = [{ unit: 'anarkus', name: 'Mob', size: 11, wargear: [], leader: { name: 'Leader' } }];
  const game = field({ raphael: row(9, 20, 10), Mob: [at(26, 17.5), ...row(10, 19.25, 16)] }, { blue }).shootingPhase(
    1,
  );
  const overwatch = [passing(0, 2), passing(3, 12), passing(3, 3)];
  const raphael = [passing(2, 3), passing(1, 2), 1];
  const marines = [passing(6, 8), passing(3, 6), repeat(3, 1)];
  const cultists = [passing(7, 13), passing(3, 7), 3, 3, 2];
  game.dice(...overwatch, 4, 6, ...raphael, ...marines, ...cultists, 1, 2);
  return game.end().charge('Mob', 'raphael').carryOn();
}

test('the Cultists lose three to Overwatch, charge 10", lose by four wounds to one, and hold on Ld 5', () => {
  const game = firstRound();
  expect(game.eventsOf('charge')).toMatchObject([{ range: 10, reached: true }]);
  expect(thrown(game, 'raphael', 'hit').slice(2)).toEqual(['2 of 3 on 3', '6 of 8 on 3']);
  expect(thrown(game, 'raphael', 'wound').slice(1)).toEqual(['1 of 2 on 3', '3 of 6 on 3']);
  expect([...thrown(game, 'Mob', 'hit'), ...thrown(game, 'Mob', 'wound')]).toEqual(['7 of 13 on 4', '3 of 7 on 5']);
  expect([game.unit('Mob').models.length, game.unit('raphael').models.length]).toEqual([4, 8]);
  expect(game.lastRoll('morale')).toMatchObject({ target: 5, total: 3, passed: 1 });
  expect([game.unusedDice, game.unit('Mob').engaged]).toEqual([[], [game.id('raphael')]]);
});

test('they fight again in the Dark Angels’ turn, with no attack for charging', () => {
  const game = skipTo(firstRound().dice(ONES), 1, 'move');
  expect(thrown(game, 'Mob', 'hit').at(-1)).toBe('0 of 9 on 4');
});

test('a lone survivor fails his Morale check and Falls Back', () => {
  const game = field({ raphael: [at(20, 20)], anarkus: row(3, 20, 23, 0, -1.01) });
  lock(game, ['raphael', 'anarkus']);
  fight(game, passing(2, 3), passing(2, 2), 1, 1, passing(0, 3), 3, 4, 1, 6, 3, 3);
  expect(fallen(game)).toEqual(['Cultist 11', 'Cultist 10']);
  expect(game.lastRoll('morale')).toMatchObject({ target: 6, passed: 0 });
  expect(game.model('Anarkus')).toMatchObject({ status: 'table', y: expect.closeTo(26.99, 1) });
});
