/** Models that cannot go with their unit: damaged members of a squadron, and guns without a crew. */

import type { Model, Unit } from '../../../../client-sdk/protocol/index.ts';
import type { Game } from '../../core/game.ts';
import { unique } from '../../core/lists.ts';
import { modelsOf } from '../../core/squads.ts';
import { abilitiesOf } from '../../effects/asking.ts';
import type { Moves } from '../../geometry/index.ts';
import { endOf, leastGap, within } from '../../geometry/index.ts';
import { SQUADRON_COHERENCY } from './ground.ts';

/** Those of the models that are able to move. */
export function mobile(game: Game, models: readonly Model[]): Model[] {
  const guns = gunsAmong(game, models);
  const short = guns.length * 2 > models.length;
  return models.filter(
    (model) =>
      !(short && guns.includes(model)) && !(model.conditions && game.library.ofConditions(model.conditions).bars.move),
  );
}

export function gunsAmong(game: Game, models: readonly Model[]): Model[] {
  return models.filter((model) => abilitiesOf(game, model).artilleryGun);
}

/** The Immobilised members of a squadron that these moves take the others out of coherency with. */
export function stranded(models: readonly Model[], moves: Moves = new Map()): Model[] {
  const stuck = models.filter((model) => model.conditions?.includes('immobilised'));
  const others = models.filter((model) => !stuck.includes(model)).map((model) => endOf(model, moves));
  return others.length === 0 ? [] : stuck.filter((model) => !within(leastGap([model], others), SQUADRON_COHERENCY));
}

/** Each becomes a unit of its own, and takes its share of the squadron's worth. */
export function leaveImmobilised(game: Game, squadron: Unit): void {
  for (const model of stranded(modelsOf(game, squadron))) {
    const share = (worth: number): number => Math.floor(worth / squadron.models.length);
    const [points, victoryPoints] = [share(squadron.points), share(squadron.victoryPoints)];
    const { id: _, ...fields } = squadron;
    game.changeUnit(squadron, {
      points: squadron.points - points,
      victoryPoints: squadron.victoryPoints - victoryPoints,
    });
    game.addUnit({
      ...fields,
      name: model.name,
      points,
      victoryPoints,
      models: [model.id],
      engaged: [],
      conditions: unique([...squadron.conditions, ...(model.conditions ?? [])]),
      lapsing: unique([...squadron.lapsing, ...(model.lapsing ?? [])]),
      done: squadron.done.filter((deed) => deed !== 'moved'),
    });
    game.changeModel(model, { conditions: [], lapsing: [] });
    game.announce(`${squadron.name} leaves ${model.name} behind, as a unit of its own`);
  }
}
