/** How each kind of weapon scores its hits. */
import type { Model, Point, Unit } from '../../../../client-sdk/protocol/index.ts';
import { bestSave, shrugsOff } from '../../attacks/saves.ts';
import { scatterFrom } from '../../attacks/scatter.ts';
import type { Sightlines } from '../../attacks/sight.ts';
import { wreck } from '../../attacks/vehicles.ts';
import { hurt, wound } from '../../core/casualties.ts';
import type { Game } from '../../core/game.ts';
import { at, groupBy, idsOf, times } from '../../core/lists.ts';
import { forModel, forUnit, rollD3, rollEach, rollTest } from '../../core/rolls.ts';
import { isVehicle, modelsOnTable, squadOf } from '../../core/squads.ts';
import { BLAST_RADIUS, onTable, templateCircles, underBlast, underTemplate } from '../../geometry/index.ts';
import { aimOf } from './aiming.ts';
import { type Firing, hitReroll, isBlast, isTemplate, scatterReroll, shotsAt, toHit, type Volley } from './weapons.ts';

export interface Hit {
  by: Model;
  on: Unit;
}

function overheat(game: Game, firer: Model): void {
  if (firer.status !== 'table') return;
  game.announce(`${firer.name}'s weapon Gets Hot`);
  if (shrugsOff(game, firer, bestSave(game, firer, null))) return;
  if (!isVehicle(game, firer)) wound(game, firer, null);
  else if (firer.wounds > 1) hurt(game, firer, 1);
  else wreck(game, firer, null);
}

/** Firers who need the same roll throw their dice together. */
function rollShots(game: Game, volley: Volley, firings: readonly Firing[], sight: Sightlines): Hit[] {
  const rated = firings.map((firing) => ({
    firing,
    needed: toHit(game, volley, firing),
    reroll: hitReroll(game, firing),
  }));
  const alike = groupBy(rated, ({ firing, needed, reroll }) =>
    reroll?.most ? firing : `${needed.reasons} ${reroll?.reason}`,
  );
  const hits: Hit[] = [];
  const burnt: Model[] = [];
  for (const group of alike.values()) {
    const { firing, needed, reroll } = at(group, 0);
    const firers = group.flatMap(({ firing: { model, weapon } }) =>
      times(shotsAt(weapon, sight.rangeFor(model)), model),
    );
    const dice = rollEach(game, 'hit', forUnit(volley.unit), firers.length, needed, reroll);
    for (const [index, by] of firers.entries()) {
      if (at(dice, index) >= needed.target) hits.push({ by, on: volley.target });
      if (dice[index] === 1 && firing.weapon.rules.includes('gets-hot')) burnt.push(by);
    }
  }
  for (const firer of burnt) overheat(game, firer);
  return hits;
}

function layBlast(game: Game, firing: Firing, aim: Point): Model[] {
  const { model: firer } = firing;
  const centre = scatterFrom(game, forModel(game, firer), aim, game.profile(firer).bs, scatterReroll(game, firing));
  const lands = onTable({ ...centre, r: 0 }, game.state.table);
  const under = lands ? modelsOnTable(game).filter((model) => underBlast(centre, model)) : [];
  game.emit({ type: 'blast', aim, landed: { ...centre, r: BLAST_RADIUS }, hits: idsOf(under) });
  return under;
}

function layTemplate(game: Game, { model: firer }: Firing, aim: Point): Model[] {
  const under = modelsOnTable(game).filter((model) => model !== firer && underTemplate(firer, aim, model));
  game.emit({ type: 'template', circles: templateCircles(firer, aim), hits: idsOf(under) });
  return under;
}

function fireMarker(game: Game, volley: Volley, firing: Firing, sight: Sightlines): Hit[] {
  const { model: by, weapon } = firing;
  if (by.status !== 'table') return [];
  if (
    weapon.rules.includes('gets-hot') &&
    !rollTest(game, 'gets-hot', forModel(game, by), { target: 2, reasons: [] })
  ) {
    overheat(game, by);
    return [];
  }
  if (volley.kind === 'overwatch')
    return times(rollD3(game, 'flamer-overwatch', forModel(game, by)), { by, on: volley.target });
  const aim = aimOf(game, firing, sight);
  if (!aim) return [];
  return (isBlast(weapon) ? layBlast : layTemplate)(game, firing, aim).map((model) => ({
    by,
    on: squadOf(game, model),
  }));
}

/** The firings all use the same weapon. */
export function rollToHit(game: Game, volley: Volley, firings: readonly Firing[], sight: Sightlines): Hit[] {
  const { weapon } = at(firings, 0);
  if (!isBlast(weapon) && !isTemplate(weapon)) return rollShots(game, volley, firings, sight);
  return firings
    .flatMap((firing) => times(weapon.shots, firing))
    .flatMap((firing) => fireMarker(game, volley, firing, sight));
}
