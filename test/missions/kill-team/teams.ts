import { edgeZone } from '../../../server/rules/phases/deployment/zones.ts';
import { stage } from '../helpers.ts';

export const MISSIONS = ['head-hunt', 'infiltrate-the-camp', 'high-ground'];

/** Raphael (Ld 9) leads Marines 1 to 9 (Ld 8), who know no fear. Draznicht (Ld 10) leads Chosen 1 to 5 (Ld 9). */
export const [MARINES, CHOSEN] = [0, 1];

/** The Marines attack from the north. The models not named are gone, without counting as lost. */
export function skirmish(mission, placements, options?) {
  const game = stage(mission, placements, options);
  return game.edit((rules) => {
    for (const side of [MARINES, CHOSEN]) {
      const zone = edgeZone(rules.state.table, side === MARINES ? 'north' : 'south');
      rules.changeSide(side, { zone, role: side === MARINES ? 'attacker' : 'defender' });
      rules.changeArmy(side, { warlord: rules.army(side).suggested.warlord });
    }
  });
}

export const withTrait = (game, side, id) =>
  game.edit((rules) => rules.changeArmy(side, { trait: { id, name: '', effect: '' } }));

/** Marks models as lost earlier in the game. */
export const mourn = (game, names, status = 'slain', killer = null) =>
  names.reduce((played, name) => played.withModel(name, { status, killer }), game);

export const numbered = (name, from, to) =>
  Array.from({ length: to - from + 1 }, (_, index) => `${name} ${from + index}`);
