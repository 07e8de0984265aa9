import type { DecisionOf, Model, Skill } from '../../../client-sdk/protocol/index.ts';
import type { Game } from '../../rules/core/game.ts';
import { highest } from '../../rules/core/lists.ts';
import { hasRule } from '../../rules/core/squads.ts';
import { sortedBy } from '../../rules/geometry/index.ts';
import { gunsOf, isGrenade } from '../../rules/phases/shooting/weapons.ts';
import { categoryOf } from '../../rules/phases/specialists.ts';
import type { Ideas } from '../bot.ts';
import type { Survey } from './survey.ts';

/** Each is of a different category. */
const ALL_ROUND: readonly Skill[] = ['rending-shots', 'preferred-enemy', 'feel-no-pain'];

function gunnery(game: Game, model: Model): number {
  const guns = gunsOf(game, model).filter((gun) => !isGrenade(gun));
  return Math.max(
    0,
    highest(guns, ({ range, strength }) => range * strength),
  );
}

function wishesOf(game: Game, model: Model): Skill[] {
  const guns = gunsOf(game, model);
  const encumbered = guns.some(({ type }) => type === 'heavy') && !hasRule(game, model, 'relentless');
  const pierces = guns.some(({ ap }) => ap !== null && ap <= 3);
  return [
    ...(encumbered ? (['relentless'] as const) : []),
    ...(pierces ? (['preferred-enemy'] as const) : []),
    ...ALL_ROUND,
  ];
}

/** The best guns get the skills, as they can use them from a safe distance. That leaves the swordsmen with no price on their heads. */
export function* specialists({ game }: Survey, { count, models }: DecisionOf<'specialists'>): Ideas {
  const team = sortedBy(
    models.map((id) => game.model(id)),
    (model) => game.profile(model).points,
  );
  const picks: { model: number; skill: Skill }[] = [];
  for (const model of sortedBy(team, (each) => -gunnery(game, each)).slice(0, count)) {
    const skill = wishesOf(game, model).find((wish) =>
      picks.every((pick) => categoryOf(pick.skill) !== categoryOf(wish)),
    );
    if (skill) picks.push({ model: model.id, skill });
  }
  yield { type: 'specialists', picks };
}
