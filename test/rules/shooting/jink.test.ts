import { expect, test } from 'vitest';
import { at, scenario } from '../../support/scenario.ts';

test('a bike that Jinks gets a 4+ cover save against plasma', () => {
  const game = scenario({ kranon: at(10, 10), arion: at(10, 18) }).shootingPhase('chaos');
  game.dice(3, 4, 4).shoot('kranon', 'arion').answer('jink', true);
  expect(game.unit('arion').models).toHaveLength(3);
  expect(game.lastRoll()).toMatchObject({ purpose: 'save', target: 4, reasons: ['jink'] });
});
