import type { Model, Unit } from '../../../client-sdk/protocol/index.ts';
import { suffers } from '../core/conditions.ts';
import type { Game } from '../core/game.ts';
import { without } from '../core/lists.ts';
import { transportOf } from '../core/passengers.ts';
import { modelsIn, modelsOf, partsOf, squadOf } from '../core/squads.ts';
import { abilitiesOf, handlingOf } from '../effects/asking.ts';
import {
  canSee,
  corridor,
  gap,
  look,
  nearest,
  reachesFrontArc,
  type Sighting,
  sortedBy,
  within,
} from '../geometry/index.ts';
import type { Firing } from './attack.ts';

/** What some models can see of a unit, as things stand. It must be made afresh once anything moves or dies. */
export class Sightlines {
  readonly targets: readonly Model[];
  readonly #game: Game;
  readonly firers: readonly Model[];
  readonly #target: Unit;
  readonly #closest = new Map<Model, { seen: Model | undefined; range: number }>();
  #culled: readonly Model[] | undefined;
  #worked: { fallen: number; answers: Map<object, unknown> } | undefined;

  constructor(game: Game, firers: readonly Model[], target: Unit) {
    this.#game = game;
    this.firers = firers;
    this.#target = target;
    this.targets = modelsOf(game, target);
  }

  /** The bases of third units that could be in the way. */
  get #screens(): readonly Model[] {
    if (this.#culled) return this.#culled;
    const game = this.#game;
    const own = this.firers[0] ? partsOf(game, squadOf(game, this.firers[0])) : [];
    const transport = own[0] && transportOf(game, own[0]);
    const involved = [...own, ...partsOf(game, this.#target)].map((unit) => unit.id);
    const inTheWay = corridor(this.firers, this.targets);
    const others = game.state.units.filter(
      (unit) => !involved.includes(unit.id) && inTheWay(game.formation(unit).bounds),
    );
    this.#culled = modelsIn(game, others).filter((model) => model !== transport && inTheWay(model));
    return this.#culled;
  }

  /** Works something out once for `owner`, and again if a model has fallen since, as a firer may in mid-volley. */
  once<T>(owner: object, work: () => T): T {
    const fallen = this.#game.fallen.length;
    if (this.#worked?.fallen !== fallen) this.#worked = { fallen, answers: new Map() };
    const { answers } = this.#worked;
    if (!answers.has(owner)) answers.set(owner, work());
    return answers.get(owner) as T;
  }

  sees(firer: Model, target: Model): boolean {
    if (this.#closest.get(firer)?.seen === target) return true;
    const cannotTurn = suffers(this.#game, firer, 'immobilised') && !abilitiesOf(this.#game, firer).neverLocked;
    if (cannotTurn && !reachesFrontArc(firer, firer.facing, target)) return false;
    return canSee(firer, target, this.#screens, this.#game.state.terrain);
  }

  /** How far off the closest model that the firer sees is; Infinity if it sees none. */
  rangeFor(firer: Model): number {
    const closest = this.#closest.get(firer) ?? this.#closestAmong(firer, this.targets);
    this.#closest.set(firer, closest);
    return closest.range;
  }

  /** Likewise, if only these of the targets were left. */
  rangeAmong(firer: Model, targets: readonly Model[]): number {
    return this.#closestAmong(firer, targets).range;
  }

  #closestAmong(firer: Model, targets: readonly Model[]): { seen: Model | undefined; range: number } {
    const seen = firstOf(firer, targets, (target) => this.sees(firer, target));
    return { seen, range: seen ? gap(firer, seen) : Infinity };
  }

  /** The target as the nearest firer who sees it does; failing that, as the nearest does. */
  sightingOf(target: Model): Sighting | undefined {
    const firer = firstOf(target, this.firers, (each) => this.sees(each, target)) ?? nearest(target, this.firers);
    const hiddenOnly = abilitiesOf(this.#game, target).noTerrainCover;
    return firer && look(firer, target, this.#screens, this.#game.state.terrain, { hiddenOnly });
  }
}

/** Whether a weapon can be aimed at the model: over its least range if it is indirect and blind, and otherwise in sight. */
export function isOpenTo(game: Game, { model, weapon }: Firing, target: Model, sight: Sightlines): boolean {
  const farEnough = !weapon.minRange || within(weapon.minRange, gap(model, target));
  return handlingOf(game, weapon).barrage
    ? farEnough || sight.sees(model, target)
    : farEnough && sight.sees(model, target);
}

/** The closest of the models that passes. That is usually the closest of all, which needs no sorting. */
function firstOf(from: Model, models: readonly Model[], passes: (model: Model) => boolean): Model | undefined {
  const closest = nearest(from, models);
  if (!closest || passes(closest)) return closest;
  return sortedBy(without(models, closest), (model) => gap(from, model)).find(passes);
}
