import { expect, test } from 'vitest';
import { applyPatch } from '../../../client-sdk/protocol/index.ts';
import { workingCopy } from '../../../server/rules/core/copies.ts';
import { gameOf } from '../../../server/rules/referee/game-of.ts';
import { publish, restored } from '../../../server/rules/referee/patches.ts';
import { lobby } from '../../support/scenario.ts';

const start = lobby().view;

function step(before, change, state = workingCopy(before)) {
  const game = gameOf(state);
  change(game);
  const { view, patch } = publish(before, game);
  expect(applyPatch(before, JSON.parse(JSON.stringify(patch)))).toEqual(view);
  return view;
}

const split = (game) => game.addUnit({ ...game.unit(2), name: 'Second half', models: [7, 8, 9, 10, 11] });

test('a field that no code has heard of reaches the patch, and survives later steps', () => {
  const first = step(start, (game) => {
    game.changeModel(game.model(3), { wings: 2 });
    game.changeUnit(game.unit(2), { banner: true });
  });
  const second = step(first, (game) => game.changeModel(game.model(3), { x: 1 }));
  expect([second.models[3], second.units[2]]).toMatchObject([{ wings: 2, x: 1 }, { banner: true }]);
});

test('a unit made in mid-game takes its models from their old one', () => {
  const { units, models } = step(start, split);
  expect(units.at(-1)).toMatchObject({ id: start.units.length, name: 'Second half' });
  expect([units[2].models, models[7].unit]).toEqual([[2, 3, 4, 5, 6], start.units.length]);
});

test('going back to before it leaves it empty, and clears the fields gained since', () => {
  const later = step(start, (game) => game.changeUnit(split(game) && game.unit(2), { banner: true }));
  const markAll = (game) => {
    for (const model of game.state.models) game.changeModel(model, {});
    for (const unit of game.state.units) game.changeUnit(unit, {});
  };
  const { units } = step(later, markAll, restored(start, later));
  expect([units.at(-1).models, units[2].models, units[2].banner]).toEqual([[], start.units[2].models, null]);
});
