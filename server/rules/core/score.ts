import type { ScoreLine, SideId } from '../../../client-sdk/protocol/index.ts';
import * as lookup from '../../../client-sdk/protocol/lookup.ts';
import type { Game } from './game.ts';

/** `tag` is for a line that its mission must find again. */
export function award(game: Game, side: SideId, points: number, reason: string, tag?: string): void {
  if (points === 0) return;
  game.state.score = [...game.state.score, { side, points, reason, ...(tag && { tag }) }];
  game.emit({ type: 'scored', side, points, reason });
}

export function pointsOf(game: Game, side: SideId): number {
  return lookup.pointsOf(game.state, side);
}

/** Lines stored before rules version 3 have no tag, and are known by the words that those versions wrote. */
const UNTAGGED: Readonly<Record<string, string>> = {
  'first-blood': 'First Blood',
  'slay-the-warlord': 'Slay the Warlord',
  kills: 'Three intruders killed',
};

export function scoredAs({ state }: Game, tag: string): ScoreLine[] {
  const words = state.rules ? undefined : UNTAGGED[tag];
  return state.score.filter((line) => line.tag === tag || (words !== undefined && line.reason.startsWith(words)));
}
