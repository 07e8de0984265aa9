import type { Dice, View } from '../../../client-sdk/protocol/index.ts';
import { Game } from '../core/game.ts';
import { missionOf } from '../missions/index.ts';
import { libraryOf } from '../packs/shipped.ts';
import { rulebookNamed } from '../rulebooks/index.ts';

/** Puts a view together with the mission, rulebook and rules that it is played by. With no dice, it is only for reading. */
export function gameOf(view: View, dice?: Dice): Game {
  return new Game(
    view,
    { mission: missionOf(view.mission), rulebook: rulebookNamed(view.rulebook), library: libraryOf(view.rules) },
    dice,
  );
}
