import type { Amount, Circle, Model, Point, Weapon } from '../../../../client-sdk/protocol/index.ts';
import type { Game } from '../../core/game.ts';
import { isLocked, modelsOnTable } from '../../core/squads.ts';
import { abilitiesOf } from '../../effects/asking.ts';
import type { Firing } from '../attack.ts';
import type { Sightlines } from '../sight.ts';
import type { HitTest } from '../to-hit.ts';

/** A point to aim at. A marker that need not start at its firer also has a point that it starts `from`. */
export type Aim = Point & { from?: Point };

/** What a weapon lays on the table instead of rolling To Hit. */
export interface Marker {
  /** How far from the firer it can reach. */
  reach(weapon: Weapon): number;
  /** The hits that it scores in Overwatch, where it needs no aim; null if it cannot fire then. */
  overwatchHits: Amount | null;
  /** The aim that the firing gives, if that is legal. */
  givenAim(game: Game, firing: Firing, sight: Sightlines): Aim | undefined;
  /** Why `givenAim` would not take this aim, to follow the firer's name. */
  faultOf(game: Game, firing: Firing, aim: Aim, sight: Sightlines): string;
  /** The legal aim that covers most of the target. */
  bestAim(game: Game, firing: Firing, sight: Sightlines): Aim | undefined;
  /** Rolls any scatter, and returns the models hit and where it came down. */
  lay(game: Game, test: HitTest, aim: Aim): { under: Model[]; landed: Point };
  /** The chance of each number of hits on the targets. */
  odds(game: Game, test: HitTest, aim: Aim, targets: readonly Model[]): number[];
  outline(firer: Model, aim: Aim): Circle[];
  /** For a quick estimate: its hits on a unit of this size. */
  usualHits(crowd: number): number;
}

/** No marker or explosion reaches a model in flight. */
export function inHarmsWay(game: Game): Model[] {
  return modelsOnTable(game).filter((model) => !abilitiesOf(game, model).airborne);
}

/** The models that no marker may be aimed over: friends, and anyone locked in combat. */
export function spared(game: Game, firer: Model): Model[] {
  const side = game.sideOf(firer);
  return inHarmsWay(game).filter((model) => game.sideOf(model) === side || isLocked(game, game.unit(model.unit)));
}

export function wouldCover(game: Game, { model, weapon }: Firing, other: Model): string {
  const who = game.sideOf(other) === game.sideOf(model) ? 'a friend' : 'who is locked in combat';
  return `would lay the ${weapon.name.toLowerCase()} over ${other.name}, ${who}`;
}
