import type { MissionId } from '../../../../client-sdk/protocol/index.ts';
import type { Strategy } from '../strategy.ts';
import { carnage, eyeOfTerror, firefight, hellfireStone } from './battles.ts';
import { headHunt, highGround, infiltrateTheCamp } from './kill-team.ts';
import { longRoad, rampage } from './solo.ts';

const STRATEGIES: Partial<Record<MissionId, Strategy>> = {
  rampage,
  'long-road': longRoad,
  firefight,
  'hellfire-stone': hellfireStone,
  'eye-of-terror': eyeOfTerror,
  carnage,
  'head-hunt': headHunt,
  'infiltrate-the-camp': infiltrateTheCamp,
  'high-ground': highGround,
};

/** In any other mission, the tactician simply fights. */
export function strategyFor(mission: MissionId): Strategy {
  return STRATEGIES[mission] ?? {};
}
