/** A Kill Team's picks before deployment. */

import {
  type Model,
  type OrderOf,
  type QuestionOf,
  Refused,
  SKILL_CATEGORIES,
  type Skill,
} from '../../../client-sdk/protocol/index.ts';
import { SKILLS, SPECIALIST_SKILLS } from '../catalogue/skills.ts';
import type { Game } from '../core/game.ts';
import { unique } from '../core/lists.ts';
import type { Plan } from '../core/procedure.ts';
import { namedModel, namedUnit, refuseRepeats } from '../core/squads.ts';
import { FIRST_RESERVE_TURN } from './deployment/holding-back.ts';
import { gunsOf, isSpoiledByMoving } from './shooting/weapons.ts';

export function categoryOf(skill: Skill): string | undefined {
  return Object.entries<readonly Skill[]>(SKILL_CATEGORIES).find(([, skills]) => skills.includes(skill))?.[0];
}

export function giveSkill(game: Game, model: Model, skill: Skill): void {
  const rule = SKILLS[skill].model;
  game.changeModel(model, { skill, gained: rule ? [...model.gained, rule] : model.gained });
}

export function planSpecialists(
  game: Game,
  question: QuestionOf<'specialists'>,
  { picks }: OrderOf<'specialists'>,
): Plan {
  const { count } = question;
  const models = question.models.map((id) => game.model(id));
  for (const { model } of picks) namedModel(game, model, models);
  refuseRepeats(game, picks);
  if (picks.length !== count) {
    throw new Refused('invalid-option', `Pick ${count} Specialists, not ${picks.length}`, {
      measured: picks.length,
      limit: count,
    });
  }
  if (unique(picks.map(({ skill }) => categoryOf(skill))).length < count) {
    throw new Refused('invalid-option', 'Each Specialist needs a skill from a different category');
  }
  return {
    carryOut: () => {
      for (const { model, skill } of picks) {
        giveSkill(game, game.model(model), skill);
        game.announce(`${game.model(model).name} is a Specialist, with ${skill.replaceAll('-', ' ')}`);
      }
      return undefined;
    },
  };
}

export function planOutflank(game: Game, { most, units }: QuestionOf<'outflank'>, order: OrderOf<'outflank'>): Plan {
  const picked = unique(order.units).map((id) => namedUnit(game, id));
  const stranger = picked.find(({ id }) => !units.includes(id));
  if (stranger) throw new Refused('not-your-unit', `${stranger.name} is not in your Kill Team`, { unit: stranger.id });
  if (picked.length > most) {
    const message = `${picked.length} models are picked to Outflank; the limit is ${most}`;
    throw new Refused('invalid-option', message, { measured: picked.length, limit: most });
  }
  return {
    carryOut: () => {
      for (const unit of picked)
        game.changeUnit(unit, { arrival: { by: 'outflank', turn: FIRST_RESERVE_TURN, delays: 0 } });
      return undefined;
    },
  };
}

/** The skills that would serve a Specialist best, in order. */
export function advisedSkills(game: Game, model: Model): Skill[] {
  const guns = gunsOf(game, model);
  const encumbered = guns.some((weapon) => isSpoiledByMoving(game, { model, weapon }));
  const pierces = guns.some(({ ap }) => ap !== null && ap <= 3);
  return [
    ...(encumbered ? SPECIALIST_SKILLS.encumbered : []),
    ...(pierces ? SPECIALIST_SKILLS.piercing : []),
    ...SPECIALIST_SKILLS.allRound,
  ];
}
