/** Where blasts and templates may be laid. Neither may be aimed over friends. */
import type { Model, Point } from '../../../../client-sdk/protocol/index.ts';
import type { Sightlines } from '../../attacks/sight.ts';
import type { Game } from '../../core/game.ts';
import { sum } from '../../core/lists.ts';
import { modelsOnTable } from '../../core/squads.ts';
import { bestTemplateAim, distance, gap, sortedBy, underBlast, underTemplate, within } from '../../geometry/index.ts';
import { type Firing, isBlast } from './weapons.ts';

function friendsOf(game: Game, firer: Model): Model[] {
  const side = game.sideOf(firer);
  return modelsOnTable(game).filter((model) => game.sideOf(model) === side);
}

function blastCentre(
  game: Game,
  { model, weapon }: Firing,
  sight: Sightlines,
  among: readonly Model[],
): Point | undefined {
  const friends = friendsOf(game, model);
  const centre = among.find(
    (target) =>
      within(gap(model, target), weapon.range) &&
      !friends.some((friend) => underBlast(target, friend)) &&
      sight.sees(model, target),
  );
  return centre && { x: centre.x, y: centre.y };
}

/** The aim that the player gave, if it is legal. A blast is centred on the base pointed at. */
export function givenAim(game: Game, firing: Firing, sight: Sightlines): Point | undefined {
  const { model, weapon, aim } = firing;
  if (!aim) return undefined;
  if (isBlast(weapon)) {
    const pointedAt = sight.targets.filter((target) => within(distance(aim, target), target.r));
    return blastCentre(game, firing, sight, pointedAt);
  }
  const covers = (other: Model): boolean => other !== model && underTemplate(model, aim, other);
  return distance(model, aim) > 0 && sight.targets.some(covers) && !friendsOf(game, model).some(covers)
    ? aim
    : undefined;
}

/** The legal aim that covers most of the target. */
function bestAim(game: Game, firing: Firing, sight: Sightlines): Point | undefined {
  const { model, weapon } = firing;
  if (isBlast(weapon)) {
    const covered = (centre: Model): number => sum(sight.targets, (target) => (underBlast(centre, target) ? 1 : 0));
    const busiestFirst = sortedBy(sight.targets, (centre) => -covered(centre));
    return blastCentre(game, firing, sight, busiestFirst);
  }
  const friends = friendsOf(game, model).filter((friend) => friend !== model);
  return bestTemplateAim(model, sight.targets, friends);
}

/** Casualties may have spoilt the aim that the player gave. */
export function aimOf(game: Game, firing: Firing, sight: Sightlines): Point | undefined {
  return givenAim(game, firing, sight) ?? bestAim(game, firing, sight);
}
