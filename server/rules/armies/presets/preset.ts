import type { Skill } from '../../../../client-sdk/protocol/index.ts';
import type { UnitKey } from '../../catalogue/units.ts';
import type { WargearId } from '../../catalogue/wargear.ts';

type Wargear = readonly WargearId[] | Partial<Record<WargearId, number>>;

export interface PresetUnit {
  unit: UnitKey;
  name?: string;
  size?: number;
  leader?: false | { name?: string; wargear?: Wargear };
  wargear?: Wargear;
}

/** A preset is an ordinary army list, read and priced like a player's. */
export interface Preset {
  id: string;
  use: 'box' | 'carnage' | 'kill-team' | 'mission';
  description: string;
  list: {
    name: string;
    units: readonly (UnitKey | PresetUnit)[];
    warlord?: string;
    specialists?: readonly { model: string; skill: Skill }[];
  };
}

/** A further squad of a boxed kind, called after its leader. */
export const squad = (unit: UnitKey, leader: string, changes: Omit<PresetUnit, 'unit'> = {}): PresetUnit => ({
  unit,
  name: `Squad ${leader}`,
  leader: { name: leader },
  ...changes,
});
