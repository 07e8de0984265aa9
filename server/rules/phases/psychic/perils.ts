/** The full rulebook's Perils of the Warp. No save is allowed against its Wounds, but a rule may ignore them. */

import type { Model, SideId } from '../../../../client-sdk/protocol/index.ts';
import { defenceOf, rollDefence } from '../../attacks/saves.ts';
import { PLAIN_WOUND } from '../../attacks/to-wound.ts';
import { injure } from '../../attacks/vehicles.ts';
import { incidental, woundAtRandom } from '../../attacks/wounds.ts';
import type { Game } from '../../core/game.ts';
import { without } from '../../core/lists.ts';
import { livingModels } from '../../core/passengers.ts';
import { atRandom, forModel, forUnit, rollD3, rollDie } from '../../core/rolls.ts';
import { allSides } from '../../core/sides.ts';
import { squadOf, vehicleOf } from '../../core/squads.ts';
import { apply } from '../../effects/asking.ts';
import { leadershipTest, takeTest } from '../../units/leadership.ts';
import { nameOfPower } from './casting.ts';
import { drain } from './pool.ts';
import { putSpellOn } from './spells.ts';

function forgetPower(game: Game, psyker: Model): void {
  const unit = game.unit(psyker.unit);
  const powers = unit.powers ?? [];
  if (powers.length === 0) return;
  const lost = atRandom(game, forModel(game, psyker), powers, 'power-lost');
  game.changeUnit(unit, { powers: without(powers, lost) });
  game.announce(`${psyker.name} forgets ${nameOfPower(game, lost)}`);
}

function dragIntoTheWarp(game: Game, psyker: Model): void {
  const unit = squadOf(game, psyker);
  game.announce(`${psyker.name} is dragged into the Warp`);
  injure(game, psyker, null, psyker.wounds);
  if (livingModels(game, unit).length === 0 || vehicleOf(game, unit)) return;
  const attack = incidental(game, 'Perils of the Warp', { strength: 6, ap: 1 }, unit);
  woundAtRandom(game, attack, rollDie(game, 'perils-hits', forUnit(unit)));
}

export function loseWound(game: Game, model: Model, killer: SideId | null = null): void {
  const lost = rollDefence(game, model, defenceOf(game, model, { ...PLAIN_WOUND, saves: false }));
  if (lost > 0) injure(game, model, killer, lost);
}

const isSpared = (game: Game, model: Model): boolean =>
  apply('perilsWound', { game, model, prevented: false }).prevented;

export function rollPerils(game: Game, psyker: Model): void {
  const roller = forModel(game, psyker);
  const result = rollDie(game, 'perils', roller);
  const holds = (result === 1 || result >= 5) && takeTest(leadershipTest(game, [psyker], 'perils-test'), roller);
  if (result === 2) forgetPower(game, psyker);
  if (result === 3) {
    const dice = rollD3(game, 'warp-charge-lost', roller);
    for (const side of allSides(game)) drain(game, side, dice);
  }
  if (result === 6 && holds) putSpellOn(game, game.sideOf(psyker), 'warp-surge', psyker);
  if (result === 1 && !holds) dragIntoTheWarp(game, psyker);
  else if ((result < 5 || !holds) && !isSpared(game, psyker)) loseWound(game, psyker);
}
