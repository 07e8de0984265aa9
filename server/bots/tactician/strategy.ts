import type { Model, ModelId, Point, Unit } from '../../../client-sdk/protocol/index.ts';
import type { Squad, Survey } from './survey.ts';
import type { Weights } from './weights.ts';

/** What a mission asks of the tactician. Every value is in army points, so that it can be weighed against casualties. */
export interface Strategy {
  /** The game turn that is expected to be the last. */
  lastTurn?: number;
  /** Whether a die may add turns after that. */
  overtime?: true;
  weights?: Partial<Weights>;
  /** What destroying the unit is worth, to either side, beyond its models. */
  bounty?(survey: Survey, unit: Unit, models: readonly Model[]): number;
  /** How much the squad's models want to stand here. Only differences between places matter. */
  lure?(survey: Survey, squad: Squad, models: readonly Model[]): number;
  /** Places that the squad should always consider heading for. */
  goals?(survey: Survey, squad: Squad): readonly Point[];
  /** A model that its squad must screen from fire. */
  ward?(survey: Survey): ModelId | null;
  /** Whether the squad must keep out of combat. */
  shuns?(survey: Survey, squad: Squad): boolean;
  /** Whether it would be a mistake to harm the squad any further. */
  spares?(survey: Survey, squad: Squad): boolean;
  /** Whether the model's blows do the mission's work on a squad that is spared. */
  subdues?(survey: Survey, model: Model): boolean;
}

/** What a victory point is worth in army points. */
export const VICTORY_POINT = 70;

/** How far a squad on foot gets in a turn, with some Running. */
const MARCH = 8;

/** The cost of still being some inches from a prize, which grows as the turns run out. */
export function shortfall({ turnsLeft }: Survey, prize: number, inches: number): number {
  return (-prize * Math.max(0, inches)) / (MARCH * (turnsLeft + 1));
}
