import { type Model, type ModelId, type Position, Refused } from '../../../client-sdk/protocol/index.ts';
import type { Game } from '../core/game.ts';
import { anyNamedModel, refuseRepeats } from '../core/squads.ts';

/** An adjustment that has been judged possible. Nothing changes, and no die is rolled, until it is carried out. */
export interface AdjustmentPlan {
  /** What it does, as a clause. */
  text: string;
  positions?: Position[];
  carryOut(reason: string): void;
}

export function refuse(message: string): never {
  throw new Refused('invalid-option', message);
}

export function namedModels(game: Game, ids: readonly ModelId[]): Model[] {
  const models = ids.map((id) => anyNamedModel(game, id));
  refuseRepeats(
    game,
    ids.map((model) => ({ model })),
  );
  return models;
}

/** With their units, as two armies may have models of one name. */
export function namesOf(game: Game, models: readonly Model[]): string {
  const units = [...new Set(models.map(({ unit }) => game.unit(unit)))];
  const groups = units.map(({ id, name, models: all }) => {
    const own = models.filter(({ unit }) => unit === id);
    return all.length === 1 ? name : `${own.map((model) => model.name).join(', ')} of ${name}`;
  });
  return groups.join(' and ');
}
