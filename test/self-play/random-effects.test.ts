import { expect, test } from 'vitest';
import { playGame } from '../../server/simulation/game.ts';
import { listOfEffects, validEffects, WORDS } from './random-effects.ts';

const SEEDS = Array.from({ length: Number(process.env.EFFECT_GAMES ?? 8) }, (_, game) => game + 1);

test.each(SEEDS)(
  'armies with random effects of every kind play to an end, with invariants and the twin: seed %i',
  (seed) => {
    const lists = { red: listOfEffects(validEffects(2 * seed)), blue: listOfEffects(validEffects(2 * seed + 1)) };
    expect(lists.red.glossary).toHaveLength(WORDS.length);
    const fixture = {
      mission: seed % 2 ? 'firefight' : 'crusade',
      armies: ['red', 'blue'],
      bots: ['tactician', 'random'],
    };
    expect(playGame(fixture, String(seed), { twin: true, listIn: (name) => lists[name] }).turns).toBeGreaterThan(0);
  },
);
