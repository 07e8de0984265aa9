import type { ChoiceKind, DecisionOf, Shot } from '../../../client-sdk/protocol/index.ts';
import type { Game } from '../../rules/core/game.ts';
import { enemiesOf, modelsOf } from '../../rules/core/squads.ts';
import { canShootAt, sightlinesOf, usableGuns } from '../../rules/phases/shooting/fire-plan.ts';
import { isBlast, isGrenade, isTemplate, type Volley } from '../../rules/phases/shooting/weapons.ts';
import type { Ideas } from '../bot.ts';
import { destination, routes } from './moves.ts';
import type { Whim } from './whim.ts';

/** Any weapon for each model, but one grenade at most. */
function anyFire(game: Game, volley: Volley, whim: Whim): Shot[] {
  const sight = sightlinesOf(game, volley);
  let thrown = false;
  return modelsOf(game, volley.unit).flatMap((model) => {
    const guns = usableGuns(game, volley, model, sight).filter((gun) => !(thrown && isGrenade(gun)));
    if (guns.length === 0) return [];
    const gun = whim.pick(guns);
    thrown ||= isGrenade(gun);
    const aimed = (isBlast(gun) || isTemplate(gun)) && whim.chance(0.3);
    return { model: model.id, weapon: gun.id, ...(aimed && { aim: whim.near(whim.pick(sight.targets), 0.3) }) };
  });
}

export function* volleys(
  game: Game,
  { units, run, boost, boostRange = 0, exit }: DecisionOf<'shoot'>,
  whim: Whim,
): Ideas {
  for (const id of whim.shuffled(units)) {
    const unit = game.unit(id);
    for (const target of whim.chance(0.9) ? whim.shuffled(enemiesOf(game, unit)) : []) {
      if (!canShootAt(game, unit, target)) continue;
      const order = { type: 'shoot', unit: id, target: target.id } as const;
      if (whim.chance(0.3)) yield { ...order, fire: anyFire(game, { kind: 'shooting', unit, target }, whim) };
      yield order;
    }
    if (whim.chance(0.4)) continue;
    if (run.includes(id)) {
      yield { type: 'run', unit: id, ...(whim.chance(0.5) && { towards: destination(game, unit, whim) }) };
    }
    if (boost.includes(id)) {
      for (const route of routes(game, unit, boostRange, exit, whim)) yield { type: 'turbo-boost', unit: id, ...route };
    }
  }
}

export function* powers({ psykers }: DecisionOf<'psychic'>, whim: Whim): Ideas {
  if (whim.chance(0.15)) return;
  for (const { unit, dice, powers, targets } of whim.shuffled(psykers)) {
    for (const power of whim.shuffled(powers)) {
      const target = power === 'smite' && targets.length > 0 ? { target: whim.pick(targets) } : {};
      yield { type: 'manifest', unit, power, dice: 1 + whim.below(dice), ...target };
    }
  }
}

export function* charges({ charges }: DecisionOf<'charge'>, whim: Whim): Ideas {
  for (const { unit, targets } of whim.shuffled(charges)) {
    if (whim.chance(0.75)) yield { type: 'charge', unit, target: whim.pick(targets) };
  }
}

export function* strikes({ fighters }: DecisionOf<'strike'>, whim: Whim): Ideas {
  const blows = fighters.map(({ model, weapons, targets, mayHold }) =>
    mayHold && whim.chance(0.2)
      ? { model, hold: true }
      : {
          model,
          ...(weapons.length > 0 && { weapon: whim.pick(weapons) }),
          ...(targets.length > 0 && { target: whim.pick(targets) }),
        },
  );
  yield { type: 'strike', blows };
}

export function* reactions(game: Game, decision: DecisionOf<ChoiceKind>, whim: Whim): Ideas {
  const { kind, unit, enemy, options } = decision;
  if (kind === 'overwatch' && unit !== undefined && enemy !== undefined && whim.chance(0.2)) {
    const fire = anyFire(game, { kind, unit: game.unit(unit), target: game.unit(enemy) }, whim);
    yield { type: 'shoot', unit, target: enemy, fire };
  }
  // A unit that went to ground at every other volley would never get anywhere.
  if (whim.chance(kind === 'go-to-ground' ? 0.1 : 0.6)) yield { type: 'choose', value: whim.pick(options).value };
}
