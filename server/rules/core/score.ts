import type { SideId } from '../../../client-sdk/protocol/index.ts';
import * as lookup from '../../../client-sdk/protocol/lookup.ts';
import type { Game } from './game.ts';

export function award(game: Game, side: SideId, points: number, reason: string): void {
  if (points === 0) return;
  game.state.score = [...game.state.score, { side, points, reason }];
  game.emit({ type: 'scored', side, points, reason });
}

export function pointsOf(game: Game, side: SideId): number {
  return lookup.pointsOf(game.state, side);
}
