import type { Condition, Deed, SideId, Unit } from '../../../client-sdk/protocol/index.ts';
import type { Game } from './game.ts';
import { isDestroyed, partsOf } from './squads.ts';

/** These last through their owner's next turn. */
const TIMED: readonly Condition[] = ['gone-to-ground', 'jinking', 'shaken', 'stunned'];

export function is(game: Game, unit: Unit, condition: Condition): boolean {
  return partsOf(game, unit).some((part) => part.conditions.includes(condition));
}

export function impose(game: Game, unit: Unit, condition: Condition, until?: 'end-of-turn'): void {
  for (const part of partsOf(game, unit)) {
    if (!part.conditions.includes(condition)) part.conditions = [...part.conditions, condition];
    if (until) part.lapsing = [...part.lapsing, condition];
    else if (part.lapsing.includes(condition)) part.lapsing = part.lapsing.filter((each) => each !== condition);
  }
  game.emit({ type: 'condition', unit: unit.id, condition, on: true });
}

export function lift(game: Game, unit: Unit, condition: Condition): void {
  const affected = partsOf(game, unit).filter((part) => part.conditions.includes(condition));
  for (const part of affected) part.conditions = part.conditions.filter((each) => each !== condition);
  if (affected.length > 0 && !isDestroyed(game, unit)) {
    game.emit({ type: 'condition', unit: unit.id, condition, on: false });
  }
}

export function did(game: Game, unit: Unit, deed: Deed): boolean {
  return partsOf(game, unit).some((part) => part.done.includes(deed));
}

export function record(game: Game, unit: Unit, deed: Deed): void {
  for (const part of partsOf(game, unit)) if (!part.done.includes(deed)) part.done = [...part.done, deed];
}

export function startTurnConditions(game: Game, side: SideId): void {
  for (const unit of game.state.units) {
    if (unit.side !== side || unit.conditions.length === 0) continue;
    lift(game, unit, 'force');
    const timed = unit.conditions.filter((condition) => TIMED.includes(condition));
    if (timed.length > 0) unit.lapsing = timed;
  }
}

export function endTurnConditions(game: Game): void {
  for (const unit of game.state.units) {
    for (const condition of unit.lapsing) lift(game, unit, condition);
    if (unit.lapsing.length > 0) unit.lapsing = [];
    if (unit.done.length > 0) unit.done = [];
  }
}
