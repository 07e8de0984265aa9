/** What a squad could do from a place, what could be done to it there, and what the mission thinks of it. */
import type { Circle, Model } from '../../../client-sdk/protocol/index.ts';
import { at, sum } from '../../rules/core/lists.ts';
import { chanceOfAtMost } from '../../rules/core/rolls.ts';
import { isIndependentCharacter } from '../../rules/core/squads.ts';
import { COHERENCY, distance, gap, leastGap, look, nearest, sortedBy } from '../../rules/geometry/index.ts';
import { type Firepower, firepowerOf, NO_COVER, type Stance } from './firepower.ts';
import { chargeWorth } from './melee.ts';
import type { Squad, Survey } from './survey.ts';

export const WEIGHTS = {
  /** Of the enemy's next turn, against the squad's own. */
  caution: 0.9,
  /** Of being near good targets in later turns. */
  prospects: 0.8,
  /** The share of an enemy's fire that it keeps when it must first move to see. */
  unseen: 0.35,
  /** The share of the danger that is left to a character with a bodyguard. */
  guarded: 0.2,
  charge: 1,
  charged: 0.7,
};
/** Only this many enemies are weighed, nearest first. */
const MOST_RIVALS = 7;
const LONGEST_CHARGE = 12;
const CLOSE_RANGE = 9;

const chargeChance = (inches: number): number =>
  inches > LONGEST_CHARGE ? 0 : 1 - chanceOfAtMost(Math.ceil(inches) - 1);

/** One enemy, matched against the squad. */
interface Rival {
  enemy: Squad;
  locked: boolean;
  outgoing: Firepower;
  incoming: Firepower;
  /** What the squad gains by charging, and loses by being charged. */
  charge: number;
  charged: number;
}

/** Two models at opposite ends, and one between, stand for the squad. */
function samplesOf(models: readonly Model[]): readonly Model[] {
  return models.length <= 3 ? models : [0, models.length >> 1, models.length - 1].map((index) => at(models, index));
}

export class Outlook {
  readonly #survey: Survey;
  readonly #squad: Squad;
  readonly #rivals: readonly Rival[];
  readonly #bodyguards: readonly Squad[];

  constructor(survey: Survey, squad: Squad) {
    const { game, strategy } = survey;
    const nearby = sortedBy(survey.enemies, ({ centre }) => distance(centre, squad.centre)).slice(0, MOST_RIVALS);
    this.#survey = survey;
    this.#squad = squad;
    this.#bodyguards = bodyguardsFor(survey, squad);
    this.#rivals = nearby.map((enemy) => {
      const locked = enemy.unit.engaged.length > 0;
      const mayMeet = leastGap(squad.models, enemy.models) < 2 * LONGEST_CHARGE + squad.pace;
      return {
        enemy,
        locked,
        outgoing: firepowerOf(game, squad, enemy),
        incoming: firepowerOf(game, enemy, squad),
        charge: mayMeet && !strategy.shuns?.(survey, squad) ? Math.max(0, chargeWorth(survey, squad, enemy)) : 0,
        charged: mayMeet && !locked ? Math.max(0, chargeWorth(survey, enemy, squad)) : 0,
      };
    });
  }

  /** The worth of ending the turn with the squad's models here. */
  standing(models: readonly Model[]): number {
    const survey = this.#survey;
    const lure = survey.strategy.lure?.(survey, this.#squad, models) ?? 0;
    if (models.length === 0) return lure;
    return lure + WEIGHTS.prospects * this.#prospects(models) - WEIGHTS.caution * this.#danger(models);
  }

  /** The worth of the best attack from here in this turn. */
  attack(models: readonly Model[], moved: boolean): number {
    if (models.length === 0) return 0;
    const survey = this.#survey;
    const samples = samplesOf(models);
    let top = 0;
    for (const { enemy, locked, outgoing, charge } of this.#rivals) {
      let [shots, pistols, slowed] = [0, 0, false];
      for (const model of samples) {
        const mark = nearest(model, enemy.models) ?? enemy.middle;
        const { visible, cover } = this.#look(model, mark);
        slowed ||= cover < NO_COVER;
        if (!visible || locked) continue;
        const fire = (stance: Stance): number => outgoing(gap(model, mark), cover, stance) / samples.length;
        shots += fire(moved ? 'moving' : 'steady');
        if (charge > 0) pistols += fire('charging');
      }
      const assault = charge > 0 ? charge * chargeChance(leastGap(models, enemy.models) + (slowed ? 2 : 0)) : 0;
      top = Math.max(top, survey.toll(enemy, shots), survey.toll(enemy, pistols) + WEIGHTS.charge * assault);
    }
    return top;
  }

  #look(from: Circle, to: Circle): { visible: boolean; cover: number } {
    const { visible, cover } = look(from, to, [], this.#survey.game.state.terrain);
    return { visible, cover: cover?.save ?? NO_COVER };
  }

  #prospects(models: readonly Model[]): number {
    const survey = this.#survey;
    if (survey.turnsLeft === 0) return 0;
    const { pace } = this.#squad;
    let top = 0;
    for (const { enemy, outgoing, charge } of this.#rivals) {
      const range = leastGap(samplesOf(models), [enemy.middle]);
      const after = (inches: number): number => 1 / (1 + Math.max(0, range - inches) / (2 * pace));
      const volley = survey.toll(enemy, outgoing(CLOSE_RANGE, NO_COVER, 'moving'));
      top = Math.max(top, volley * after(CLOSE_RANGE + pace), charge * after(pace));
    }
    return top;
  }

  #danger(models: readonly Model[]): number {
    const survey = this.#survey;
    if (!survey.enemyReplies) return 0;
    const samples = samplesOf(models);
    // An enemy attacks only one squad a turn, and has others to choose from.
    const attention = 1 / Math.sqrt(survey.friends.length);
    let [wounds, assaults] = [0, 0];
    for (const { enemy, locked, incoming, charged } of this.#rivals) {
      if (locked) continue;
      const range = leastGap(samples, [enemy.middle]) - enemy.pace;
      const fire = sum(samples, (model) => {
        const { visible, cover } = this.#look(enemy.middle, model);
        const best = Math.max(incoming(range, cover, 'moving'), incoming(range + enemy.pace, cover, 'steady'));
        return visible ? best : best * WEIGHTS.unseen;
      });
      wounds += fire / samples.length;
      if (charged > 0) assaults += charged * chargeChance(leastGap(models, enemy.models) - enemy.pace);
    }
    const guarded = this.#bodyguards.some((guard) => leastGap(models, guard.models) <= COHERENCY);
    const danger = survey.toll(this.#squad, wounds * attention) + WEIGHTS.charged * assaults * attention;
    return guarded ? danger * WEIGHTS.guarded : danger;
  }
}

/** The squads that a lone character could join. */
export function bodyguardsFor({ game, friends }: Survey, { unit, models }: Squad): Squad[] {
  if (models.length > 1 || !isIndependentCharacter(game, unit)) return [];
  return friends.filter(
    (friend) => friend.unit.seat === unit.seat && friend.models.length > 1 && friend.unit.engaged.length === 0,
  );
}
