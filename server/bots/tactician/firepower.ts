/** A quick estimate of shooting, from ranges and cover that the squads do not have yet. */

import type { Model, Weapon } from '../../../client-sdk/protocol/index.ts';
import { best, groupBy } from '../../rules/core/lists.ts';
import { sortedBy } from '../../rules/geometry/index.ts';
import {
  type Attack,
  abilitiesOf,
  asWielded,
  castingOf,
  chance,
  forbidsCharge,
  type Game,
  gunsOf,
  handlingOf,
  harmOfHit,
  isHardToHit,
  isSpoiledByMoving,
  isThrown,
  markerOf,
  meanOf,
  onlyMarks,
  reachOf,
  shotsAt,
  shotTest,
  squadOf,
  type Volley,
} from '../../rules/reading.ts';
import type { Squad } from './survey.ts';

export const NO_COVER = 7;
const SNAP_SHOT = 1 / 6;
/** A flame does little with only its tip. */
const FLAME_TIP = 1.75;

/** What a marker on a target is worth to the guns that follow, in wounds. */
const MARK = 0.35;

/** To race is to go faster than a vehicle's combat speed. */
export type Stance = 'steady' | 'moving' | 'racing' | 'charging';

/** One model's weapon, against one target. */
export class Gun {
  readonly weapon: Weapon;
  readonly #game: Game;
  readonly #model: Model;
  readonly #target: Squad;
  readonly #attack: Attack;
  readonly #hits: number;
  readonly #unsteady: boolean;
  readonly #slowing: boolean;
  readonly #harmByCover: number[] = [];

  constructor(game: Game, model: Model, id: string, target: Squad) {
    const weapon = asWielded(game, model, id);
    const crowd = target.models.length;
    const from = [model];
    this.weapon = weapon;
    this.#game = game;
    this.#model = model;
    this.#target = target;
    this.#attack = {
      kind: 'shooting',
      weapon,
      wielders: from,
      from,
      target: target.unit,
      side: null,
      toughness: { value: target.toughness, reasons: [] },
    };
    const firing = { model, weapon };
    const volley: Volley = { kind: 'shooting', unit: squadOf(game, model), target: target.unit };
    this.#unsteady = isSpoiledByMoving(game, firing);
    this.#slowing = forbidsCharge(game, firing);
    const marker = markerOf(game, weapon);
    const hardToHit = isHardToHit(game, volley, firing);
    const test = shotTest(game, volley, firing, hardToHit ? 'hard to hit' : undefined);
    this.#hits = marker ? (hardToHit ? 0 : marker.usualHits(crowd)) : chance(test) + test.extraOnSix / 6;
  }

  /** With `snap`, the vehicle's other weapons have taken its places at full skill. */
  wounds(range: number, cover: number, stance: Stance, snap: boolean = stance !== 'steady' && this.#unsteady): number {
    const [game, { weapon }] = [this.#game, this];
    const reach = weapon.range || reachOf(game, weapon) - FLAME_TIP;
    if (range > reach || (stance === 'charging' && this.#slowing)) return 0;
    const hits = !snap ? this.#hits : markerOf(game, weapon) ? 0 : SNAP_SHOT;
    return shotsAt(game, weapon, range) * hits * (onlyMarks(game, weapon) ? MARK : this.#harm(cover));
  }

  #harm(cover: number): number {
    const known = this.#harmByCover[cover];
    if (known !== undefined) return known;
    const { typical } = this.#target;
    const counts = cover < NO_COVER && !handlingOf(this.#game, this.weapon).ignoresCover;
    const save = counts ? { target: cover, reasons: [] } : undefined;
    const harm = meanOf(harmOfHit(this.#game, this.#attack, this.#model, typical, save), typical.wounds);
    this.#harmByCover[cover] = harm;
    return harm;
  }
}

/** The wounds that a squad deals at a range, against a cover save. */
export type Firepower = (range: number, cover: number, stance: Stance) => number;

const AIMED = { steady: 'aimedStill', moving: 'aimedSlow', charging: 'aimedSlow', racing: 'aimedFast' } as const;

/** Of each weapon with several profiles, the one that does most at close range. */
function bestModes(guns: readonly Gun[]): Gun[] {
  const kinds = groupBy(guns, (gun) => gun.weapon.modeOf ?? gun);
  return [...kinds.values()].flatMap((modes) => best(modes, (gun) => gun.wounds(0, NO_COVER, 'steady')) ?? []);
}

export function firepowerOf(game: Game, squad: Squad, target: Squad): Firepower {
  const ranks = squad.ranks.map(({ model, count }) => {
    const ids = gunsOf(game, model).flatMap((weapon) => (isThrown(game, weapon) && count > 1 ? [] : weapon.id));
    const abilities = abilitiesOf(game, model);
    const powers = abilities.mastery > 0 ? game.rulebook.psychic.powersOf(game, model) : [];
    ids.push(...powers.flatMap((power) => castingOf(game, power).weapon?.id ?? []));
    const guns = ids.map((id) => new Gun(game, model, id, target));
    if (abilities.guns === 1) return { count, abilities, guns };
    return { count, abilities, guns: sortedBy(bestModes(guns), (gun) => -gun.wounds(0, NO_COVER, 'steady')) };
  });
  return (range, cover, stance) => {
    let total = 0;
    for (const { count, abilities, guns } of ranks) {
      let [each, fired] = [0, 0];
      for (const gun of guns) {
        if (abilities.guns === 1) each = Math.max(each, gun.wounds(range, cover, stance));
        else if (fired < abilities.guns) {
          const wounds = gun.wounds(range, cover, stance, fired >= abilities[AIMED[stance]] || undefined);
          [each, fired] = [each + wounds, fired + (wounds > 0 ? 1 : 0)];
        }
      }
      total += each * count;
    }
    return total;
  };
}
