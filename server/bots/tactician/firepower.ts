/** A quick estimate of shooting, from ranges and cover that the squads do not have yet. */

import type { Model, Weapon } from '../../../client-sdk/protocol/index.ts';
import type { FireArc } from '../../../client-sdk/protocol/mounts.ts';
import { at, groupBy, highest, memoised } from '../../rules/core/lists.ts';
import { sortedBy } from '../../rules/geometry/index.ts';
import {
  type Attack,
  abilitiesOf,
  arcOfFire,
  asWielded,
  castingOf,
  chance,
  type Firing,
  forbidsCharge,
  type Game,
  gunsOf,
  handlingOf,
  harmOfHit,
  hasMoved,
  isHardToHit,
  isOuterBand,
  isSpoiledByMoving,
  isThrown,
  markerOf,
  meanOf,
  onlyMarks,
  reachOf,
  shotsAt,
  shotTest,
  spoilsOthers,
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
interface Gun {
  weapon: Weapon;
  arc: FireArc | undefined;
  spoilsOthers: boolean;
  /** With `snap`, the vehicle's other weapons have taken its places at full skill. */
  wounds(range: number, cover: number, stance: Stance, snap?: boolean): number;
}

/** The weapon as it will be once its bearer has moved. Some have fewer shots then, and half the range. */
function onTheMove(game: Game, { model, weapon }: Firing): Weapon {
  const { movingShots, range } = weapon;
  const unchanged = movingShots === undefined || hasMoved(game, model) || abilitiesOf(game, model).relentless;
  return unchanged ? weapon : { ...weapon, shots: movingShots, range: range / 2 };
}

export function gunOf(game: Game, model: Model, id: string, target: Squad): Gun {
  const weapon = asWielded(game, model, id);
  const firing = { model, weapon };
  const volley: Volley = { kind: 'shooting', unit: squadOf(game, model), target: target.unit };
  const [from, toughness] = [[model], { value: target.toughness, reasons: [] }];
  const attack: Attack = { kind: 'shooting', weapon, wielders: from, from, target: target.unit, side: null, toughness };
  const [unsteady, slowing] = [isSpoiledByMoving(game, firing), forbidsCharge(game, firing)];
  const marker = markerOf(game, weapon);
  const hardToHit = isHardToHit(game, volley, firing);
  const test = shotTest(game, volley, firing, hardToHit ? 'hard to hit' : undefined);
  const aimed = marker ? (hardToHit ? 0 : marker.usualHits(target.models.length)) : chance(test) + test.extraOnSix / 6;
  const flame = weapon.range === 0 ? reachOf(game, weapon) - FLAME_TIP : 0;
  const hurried = onTheMove(game, firing);
  const least = isOuterBand(game, model, weapon) ? (weapon.minRange ?? 0) : -Infinity;
  const harm = memoised((cover: number) => {
    if (onlyMarks(game, weapon)) return MARK;
    const save =
      cover < NO_COVER && !handlingOf(game, weapon).ignoresCover ? { target: cover, reasons: [] } : undefined;
    return meanOf(harmOfHit(game, attack, model, target.typical, save), target.typical.wounds);
  });
  return {
    weapon,
    arc: arcOfFire(game, model, weapon),
    spoilsOthers: spoilsOthers(game, firing),
    wounds(range, cover, stance, snap = stance !== 'steady' && unsteady) {
      const fired = stance === 'steady' ? weapon : hurried;
      if (range > (fired.range || flame) || range < least || (stance === 'charging' && slowing)) return 0;
      return shotsAt(game, fired, range) * (!snap ? aimed : marker ? 0 : SNAP_SHOT) * harm(cover);
    },
  };
}

/** The wounds that a squad deals at a range, against a cover save. With `bears`, only from the guns whose arcs pass it. */
export type Firepower = (range: number, cover: number, stance: Stance, bears?: (arc: FireArc) => boolean) => number;

const AIMED = { steady: 'aimedStill', moving: 'aimedSlow', charging: 'aimedSlow', racing: 'aimedFast' } as const;

/** A weapon with several profiles as one gun, which fires whichever does most at each range. */
function bestModes(guns: readonly Gun[]): Gun[] {
  const kinds = groupBy(guns, (gun) => gun.weapon.modeOf ?? gun);
  return [...kinds.values()].map((modes) => {
    const first = at(modes, 0);
    return modes.length === 1
      ? first
      : { ...first, wounds: (...shot) => highest(modes, (mode) => mode.wounds(...shot)) };
  });
}

export function firepowerOf(game: Game, squad: Squad, target: Squad): Firepower {
  const ranks = squad.ranks.map(({ model, count }) => {
    const ids = gunsOf(game, model).flatMap((weapon) => (isThrown(game, weapon) && count > 1 ? [] : weapon.id));
    const abilities = abilitiesOf(game, model);
    const powers = abilities.mastery > 0 ? game.rulebook.psychic.powersOf(game, model) : [];
    ids.push(...powers.flatMap((power) => castingOf(game, power).weapon?.id ?? []));
    const guns = ids.map((id) => gunOf(game, model, id, target));
    if (abilities.guns === 1) return { count, abilities, guns };
    const keepsSnapShots = abilities.guns === Infinity && guns.some((gun) => gun.spoilsOthers);
    const ordered = sortedBy(bestModes(guns), (gun) => -gun.wounds(0, NO_COVER, 'steady'));
    return { count, abilities, guns: ordered, keepsSnapShots };
  });
  return (range, cover, stance, bears) => {
    let total = 0;
    for (const { count, abilities, guns, keepsSnapShots } of ranks) {
      // Either the weapons that go together fire, or one that spoils the rest does, with their Snap Shots.
      let [together, fired, alone, snaps] = [0, 0, 0, 0];
      for (const gun of guns) {
        if (gun.arc && bears && !bears(gun.arc)) continue;
        if (abilities.guns === 1) together = Math.max(together, gun.wounds(range, cover, stance));
        else if (gun.spoilsOthers)
          alone = Math.max(alone, gun.wounds(range, cover, stance, abilities[AIMED[stance]] === 0 || undefined));
        else if (fired < abilities.guns) {
          const wounds = gun.wounds(range, cover, stance, fired >= abilities[AIMED[stance]] || undefined);
          [together, fired] = [together + wounds, fired + (wounds > 0 ? 1 : 0)];
          if (keepsSnapShots) snaps += gun.wounds(range, cover, stance, true);
        }
      }
      total += Math.max(together, alone + snaps) * count;
    }
    return total;
  };
}
