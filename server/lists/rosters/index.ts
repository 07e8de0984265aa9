import { listOfRoster } from './army.ts';
import { parseRoster } from './roster.ts';

/** The army list that a BattleScribe or New Recruit roster comes to. */
export const importRoster = (xml: string): Record<string, unknown> => listOfRoster(parseRoster(xml));
