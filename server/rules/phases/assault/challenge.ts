import type { Model, SeatId } from '../../../../client-sdk/protocol/index.ts';
import type { Game } from '../../core/game.ts';
import { at, unique } from '../../core/lists.ts';
import { choose, type Option, type Procedure, yesOrNo } from '../../core/procedure.ts';
import { modelsOfAll, squadOf } from '../../core/squads.ts';
import { may } from '../../effects/asking.ts';
import { leads } from '../../units/qualities.ts';
import { type Combat, opponentInDuel } from './combat.ts';
import { bringTogether } from './duellists.ts';

type Pair = [challenger: Model, opponent: Model];

function* issueChallenge(game: Game, seat: SeatId, characters: readonly Model[]): Procedure<Pair | undefined> {
  const own = characters.filter((model) => game.unit(model.unit).seat === seat);
  const enemies = characters.filter((model) => game.sideOf(model) !== game.seat(seat).side);
  const pairs = own.flatMap((challenger) => enemies.map((opponent): Pair => [challenger, opponent]));
  const bound = pairs.length > 0 && own.some((model) => !may(game, model, 'decline-challenge'));
  const options: Option<number | false>[] = [
    ...(bound ? [] : [{ value: false, label: 'No challenge' } as const]),
    ...pairs.map(([one, other], value) => ({ value, label: `${one.name} challenges ${other.name}`, model: one.id })),
  ];
  const pick = yield* choose(game, seat, { kind: 'challenge', prompt: 'Issue a challenge?', options });
  return pick === false ? undefined : at(pairs, pick);
}

/** The winner of a challenge rejoins the combat from the next Initiative step. */
export function endDecidedDuels(game: Game): void {
  const undecided = game.state.duels.filter((pair) => pair.every((id) => game.model(id).status === 'table'));
  if (undecided.length < game.state.duels.length) game.state.duels = undecided;
}

/** Offers each player a challenge, the active one first. Returns a character who refused, and so sits out the round. */
export function* settleChallenge(game: Game, combat: Combat): Procedure<Model | undefined> {
  const models = modelsOfAll(game, combat);
  if (!game.state.advancedRules.challenges || models.some((model) => opponentInDuel(game, model))) return undefined;
  const characters = models.filter((model) => leads(game, model) && may(game, model, 'challenge'));

  for (const seat of unique(combat.map((unit) => unit.seat))) {
    const pair = yield* issueChallenge(game, seat, characters);
    if (!pair) continue;
    const [challenger, opponent] = pair;
    const unit = squadOf(game, opponent);
    const accepted = yield* choose(game, unit.seat, {
      kind: 'accept-challenge',
      prompt: `${challenger.name} challenges ${opponent.name}, who must accept or sit out this round.`,
      options: yesOrNo('Accept', 'Refuse').slice(0, may(game, opponent, 'decline-challenge') ? 2 : 1),
      unit: unit.id,
      enemy: squadOf(game, challenger).id,
    });
    game.emit({ type: 'challenge', challenger: challenger.id, opponent: opponent.id, accepted });
    if (!accepted) return opponent;
    bringTogether(game, challenger, opponent);
    game.state.duels = [...game.state.duels, [challenger.id, opponent.id]];
    break;
  }
  return undefined;
}
