import type { Game } from '../core/game.ts';
import type { Procedure } from '../core/procedure.ts';
import { contenders, nameOfSide, routedTally } from '../core/sides.ts';
import { listed } from '../core/words.ts';
import { draw, victory } from '../missions/parts/endings.ts';
import { conclude, stop } from '../units/ending.ts';

/** Where the rulebook says so, a side with nothing on the table loses, whatever its score. */
export function* routEmptySides(game: Game): Procedure {
  const routed = game.rulebook.routed?.(game) ?? [];
  if (routed.length === 0) return;
  const why = `${listed(routed.map((side) => nameOfSide(game, side)))} ${routed.length > 1 ? 'have' : 'has'} nothing left on the table`;
  const [victor, rival] = contenders(game).filter((side) => !routed.includes(side));
  if (rival === undefined) {
    // The points are still counted, for the record.
    conclude(game);
    yield* stop(game, victor === undefined ? draw(game, 'wiped-out', why) : victory(game, victor, 'wiped-out', why));
  }
  game.announce(`${why}, and cannot win`);
  for (const side of routed) game.setTally(routedTally(side), 1);
}
