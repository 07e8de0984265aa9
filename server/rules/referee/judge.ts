/** Which orders answer which questions. Judging reads the game and never changes it. */

import {
  CHOICE_KINDS,
  FORCED_MOVE_KINDS,
  FREE_MOVE_KINDS,
  isKind,
  type Order,
  PHASE_KINDS,
  type PhaseKind,
  type Question,
  type QuestionOf,
  Refused,
} from '../../../client-sdk/protocol/index.ts';
import type { Game } from '../core/game.ts';
import { carryOut, type Plan } from '../core/procedure.ts';
import { hostOf } from '../core/squads.ts';
import { planCharge } from '../phases/assault/charge.ts';
import { planStrike } from '../phases/assault/strike.ts';
import { planChoice } from '../phases/choice.ts';
import { planDeepStrike } from '../phases/deployment/deep-strike.ts';
import { planDeployment } from '../phases/deployment/deployment.ts';
import { planHoldBack, planStartAboard } from '../phases/deployment/holding-back.ts';
import { planInfiltration } from '../phases/deployment/infiltration.ts';
import { planObjective } from '../phases/deployment/objectives.ts';
import { planRedeployment } from '../phases/deployment/redeployment.ts';
import { planEntry } from '../phases/deployment/walking-on.ts';
import { planFlyOn } from '../phases/flight/flying-on.ts';
import { planForcedMove } from '../phases/movement/forced-move.ts';
import { planFreeMove } from '../phases/movement/free-move.ts';
import { planBraveTerrain, planMove } from '../phases/movement/movement.ts';
import { planRun, planSmoke, planTurboBoost } from '../phases/movement/running.ts';
import { planManifest } from '../phases/psychic/phase.ts';
import { planOverwatch } from '../phases/shooting/overwatch.ts';
import { planShooting } from '../phases/shooting/shooting.ts';
import { planOutflank, planSpecialists } from '../phases/specialists.ts';
import { planTankShock } from '../phases/tank-shock/tank-shock.ts';
import { planDisembark } from '../phases/transports/disembarking.ts';
import { planEmbark } from '../phases/transports/embarking.ts';
import { obeys } from '../units/acts.ts';
import { isAirborne } from '../units/qualities.ts';

function planScript(game: Game, question: QuestionOf<PhaseKind>): Plan | undefined {
  const { script } = game.mission;
  if (!script || !game.seat(question.seat).scripted) return undefined;
  return { carryOut: () => carryOut(judge(game, question, script(game, question))) };
}

function planTurn(game: Game, question: QuestionOf<PhaseKind>, order: Order): Plan | undefined {
  switch (order.type) {
    case 'end':
      return { carryOut: () => void game.changeSeat(question.seat, { ended: true }) };
    case 'follow-script':
      return planScript(game, question);
    case 'move':
      return question.kind === 'move' ? planMove(game, question, order) : undefined;
    case 'brave-terrain':
      return question.kind === 'move' ? planBraveTerrain(game, question, order) : undefined;
    case 'tank-shock':
      return question.kind === 'move' ? planTankShock(game, question, order) : undefined;
    case 'embark':
      return question.kind === 'move' ? planEmbark(game, question, order) : undefined;
    case 'disembark':
      return question.kind === 'move' ? planDisembark(game, question, order) : undefined;
    case 'smoke':
      return question.kind === 'shoot' ? planSmoke(game, question, order) : undefined;
    case 'manifest':
      return question.kind === 'psychic' ? planManifest(game, question, order) : undefined;
    case 'shoot':
      return question.kind === 'shoot' ? planShooting(game, question, order) : undefined;
    case 'run':
      return question.kind === 'shoot' ? planRun(game, question, order) : undefined;
    case 'turbo-boost':
      return question.kind === 'shoot' ? planTurboBoost(game, question, order) : undefined;
    case 'charge':
      return question.kind === 'charge' ? planCharge(game, question, order) : undefined;
    default:
      return undefined;
  }
}

/** A rule may make a unit forfeit what it was ordered to do. */
function ifObeyed(game: Game, order: Order, plan: Plan | undefined): Plan | undefined {
  if (!plan || !('unit' in order) || order.unit === undefined) return plan;
  const unit = hostOf(game, game.unit(order.unit));
  return { preview: plan.preview, carryOut: () => (obeys(game, unit) ? plan.carryOut?.() : undefined) };
}

function planAnswer(game: Game, question: Question, order: Order): Plan | undefined {
  switch (order.type) {
    case 'choose':
      if (isKind(question, ['overwatch'])) return planOverwatch(game, question, order);
      return isKind(question, CHOICE_KINDS) ? planChoice(question, order) : undefined;
    case 'shoot':
      return isKind(question, ['overwatch']) ? planOverwatch(game, question, order) : undefined;
    case 'deploy':
      if (isKind(question, ['deep-strike', 'misplace'])) return planDeepStrike(game, question, order);
      if (isKind(question, ['reserve-entry'])) {
        const flies = question.units.some((id) => isAirborne(game, game.unit(id)));
        return (flies ? planFlyOn : planEntry)(game, question, order);
      }
      if (isKind(question, ['infiltration'])) return planInfiltration(game, question, order);
      return isKind(question, ['deploy']) ? planDeployment(game, question, order) : undefined;
    case 'embark':
      return isKind(question, ['deploy']) ? planStartAboard(game, question, order) : undefined;
    case 'hold-back':
      return isKind(question, ['deploy']) ? planHoldBack(game, question, order) : undefined;
    case 'move':
      if (isKind(question, ['redeploy'])) return planRedeployment(game, question, order);
      if (isKind(question, FREE_MOVE_KINDS)) return planFreeMove(game, question, order);
      return isKind(question, FORCED_MOVE_KINDS) ? planForcedMove(game, question, order) : undefined;
    case 'stay':
      return isKind(question, FREE_MOVE_KINDS) ? {} : undefined;
    case 'strike':
      return question.kind === 'strike' ? planStrike(game, question, order) : undefined;
    case 'specialists':
      return question.kind === 'specialists' ? planSpecialists(game, question, order) : undefined;
    case 'place':
      return question.kind === 'place-objective' ? planObjective(game, question, order) : undefined;
    case 'outflank':
      return question.kind === 'outflank' ? planOutflank(game, question, order) : undefined;
    default:
      return undefined;
  }
}

/** Throws the refusal of an illegal order. */
export function judge(game: Game, question: Question, order: Order): Plan {
  const plan = isKind(question, PHASE_KINDS)
    ? ifObeyed(game, order, planTurn(game, question, order))
    : planAnswer(game, question, order);
  if (plan) return plan;
  throw new Refused('wrong-order', `A "${question.kind}" decision cannot be answered with a "${order.type}" order`);
}
