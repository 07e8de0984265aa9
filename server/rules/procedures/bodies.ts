/** Wargear and rules that change what a model is. */

import { markerOf } from '../attacks/markers/index.ts';
import { exactly } from '../core/amounts.ts';
import { procedure } from './procedure.ts';

const BIKE_MM = 45;

export const bike = procedure('makes Infantry a Bike, with +1 Toughness', {
  profile: ({ type, types, t }) => (type === 'infantry' && !types ? { type: 'bike', t: t + 1, baseMm: BIKE_MM } : {}),
});

export const jumpPack = procedure('adds Jump to Infantry’s unit type', {
  profile: ({ type, types = [type] }) =>
    type !== 'infantry' || types.includes('jump') ? {} : { types: ['jump', ...types] },
});

export const swarms = procedure('loses two Wounds to each unsaved wound from a blast or template', {
  unsavedWound(unsaved) {
    const { attack, wound } = unsaved;
    if (attack && markerOf(unsaved.game, attack.weapon) && wound.loses.dice === 0)
      unsaved.change({ loses: exactly(2) });
  },
});
