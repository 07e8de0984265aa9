/** The yardstick for other bots, and the fuzzer of the rules. Its odds are fixed, so that win rates stay comparable. */
import {
  CHOICE_KINDS,
  type Decision,
  FREE_MOVE_KINDS,
  isKind,
  PLACEMENT_KINDS,
} from '../../../client-sdk/protocol/index.ts';
import type { Game } from '../../rules/core/game.ts';
import { gameOf } from '../../rules/queries/index.ts';
import { type Bot, firstLegal, type Ideas } from '../bot.ts';
import { charges, powers, reactions, strikes, volleys } from './attacks.ts';
import { freeMoves, moves } from './moves.ts';
import { outflankers, placements, specialists } from './set-up.ts';
import { Whim } from './whim.ts';

function ideasFor(game: Game, decision: Decision, whim: Whim): Ideas {
  if (isKind(decision, CHOICE_KINDS)) return reactions(game, decision, whim);
  if (isKind(decision, PLACEMENT_KINDS)) return placements(game, decision, whim);
  if (isKind(decision, FREE_MOVE_KINDS)) return freeMoves(game, decision, whim);
  switch (decision.kind) {
    case 'move':
      return moves(game, decision, whim);
    case 'psychic':
      return powers(decision, whim);
    case 'shoot':
      return volleys(game, decision, whim);
    case 'charge':
      return charges(decision, whim);
    case 'strike':
      return strikes(decision, whim);
    case 'specialists':
      return specialists(decision, whim);
    case 'outflank':
      return outflankers(decision, whim);
    default:
      return [];
  }
}

export function randomBot(seed: string): Bot {
  return {
    decide(view, decision) {
      const game = gameOf(view);
      const whim = new Whim(`${seed} ${view.seq} ${decision.id}`);
      return firstLegal(game, decision, ideasFor(game, decision, whim));
    },
  };
}
