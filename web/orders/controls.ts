import type { FunctionComponent } from 'preact';
import {
  CHOICE_KINDS,
  type DecisionKind,
  FORCED_MOVE_KINDS,
  FREE_MOVE_KINDS,
  PLACEMENT_KINDS,
} from '../../client-sdk/protocol/index.ts';
import { ChargePhaseControl, StrikeControl } from './assault.tsx';
import { ChoiceControl } from './choice.tsx';
import { OutflankControl, SpecialistsControl } from './kill-team.tsx';
import { ForcedMoveControl, FreeMoveControl, MovePhaseControl } from './moves.tsx';
import { ObjectiveControl } from './objective.tsx';
import type { ControlProps } from './parts.tsx';
import { PlacementControl } from './placement.tsx';
import { PsychicPhaseControl } from './psychic.tsx';
import { ShootPhaseControl } from './shooting.tsx';

export type Control<K extends DecisionKind> = FunctionComponent<ControlProps<K>>;

function family<K extends DecisionKind>(kinds: readonly K[], control: Control<K>): Record<K, Control<K>> {
  return Object.fromEntries(kinds.map((kind) => [kind, control])) as Record<K, Control<K>>;
}

/** A kind of decision that has no control here does not compile. */
export const CONTROLS: { [K in DecisionKind]: Control<K> } = {
  move: MovePhaseControl,
  psychic: PsychicPhaseControl,
  shoot: ShootPhaseControl,
  charge: ChargePhaseControl,
  strike: StrikeControl,
  specialists: SpecialistsControl,
  outflank: OutflankControl,
  'place-objective': ObjectiveControl,
  ...family(CHOICE_KINDS, ChoiceControl),
  ...family(PLACEMENT_KINDS, PlacementControl),
  ...family(FREE_MOVE_KINDS, FreeMoveControl),
  ...family(FORCED_MOVE_KINDS, ForcedMoveControl),
};
