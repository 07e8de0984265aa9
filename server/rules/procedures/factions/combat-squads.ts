import type { Model } from '../../../../client-sdk/protocol/index.ts';
import { at } from '../../../../client-sdk/protocol/lookup.ts';
import type { Game } from '../../core/game.ts';
import { groupBy, idsOf, sum } from '../../core/lists.ts';
import type { Option } from '../../core/procedure.ts';
import { choose } from '../../core/procedure.ts';
import { rosterOf } from '../../core/squads.ts';
import { procedure } from '../procedure.ts';

const HALF = 5;

/** Every way to take so many models from these kinds. */
function picksOf(kinds: readonly (readonly Model[])[], count: number): Model[][] {
  const [alike, ...rest] = kinds;
  if (!alike) return count === 0 ? [[]] : [];
  return Array.from({ length: Math.min(count, alike.length) + 1 }, (_, taken) =>
    picksOf(rest, count - taken).map((others) => [...alike.slice(alike.length - taken), ...others]),
  ).flat();
}

function describe(game: Game, models: readonly Model[]): string {
  const kindOf = (model: Model): string => {
    const { name, weapons } = game.profile(model);
    return weapons[0] ? `${name} with ${game.weapon(weapons[0]).name.toLowerCase()}` : name;
  };
  return Array.from(groupBy(models, kindOf), ([kind, { length }]) => `${length} × ${kind}`).join(', ');
}

export const combatSquads = procedure(
  'may split before deployment, if it is a unit of ten, into two of five that may share a transport',
  {
    *muster({ game, unit }) {
      if (unit.models.length !== 2 * HALF) return;
      // The first model stays, so that no split is offered twice.
      const kinds = groupBy(rosterOf(game, unit).slice(1), (model) => describe(game, [model]));
      const halves = picksOf([...kinds.values()], HALF);
      const options: Option<number | false>[] = [
        { value: false, label: 'Keep it whole' },
        ...halves.map((half, value) => ({ value, label: `Split off ${describe(game, half)}` })),
      ];
      const prompt = `Does ${unit.name} split into two combat squads?`;
      const picked = yield* choose(game, unit.seat, { kind: 'split-unit', prompt, options, unit: unit.id });
      if (picked === false) return;
      const [{ id, ...fields }, half] = [unit, at(halves, picked)];
      const points = Math.min(
        unit.points,
        sum(half, (model) => game.profile(model).points),
      );
      const second = game.addUnit({ ...fields, name: `${unit.name} B`, models: idsOf(half), points, sibling: id });
      game.changeUnit(unit, { name: `${unit.name} A`, points: unit.points - points, sibling: second.id });
    },
  },
  { questions: { 'split-unit': { title: 'Combat Squads' } } },
);
