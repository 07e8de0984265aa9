import { type SchemaType, schema, t } from '@colyseus/schema';
import type { Model } from './view.ts';

/**
 * The view as Colyseus state. What changes with most orders has a field of its own, and the remainder is JSON text,
 * so the view can grow without a change here. Where `rest` repeats a field, `rest` is right.
 */

/** What an empty `rest` stands for. */
export const USUAL_MODEL = {
  killer: null,
  lost: [],
  gained: [],
  skill: null,
  concussed: 0,
} as const satisfies Partial<Model>;

export const ModelState = schema(
  {
    unit: t.uint16().default(0),
    name: t.string().default(''),
    profile: t.uint16().default(0),
    /** This, `x` and `y` are in hundredths of an inch. */
    r: t.int16().default(0),
    x: t.int16().default(0),
    y: t.int16().default(0),
    status: t.string().default(''),
    facing: t.int16().default(0),
    wounds: t.uint8().default(0),
    movedIn: t.uint16().default(0),
    rest: t.string().default(''),
  },
  'ModelState',
);
export type ModelState = SchemaType<typeof ModelState>;

export const UnitState = schema({ done: t.string().default('[]'), rest: t.string().default('{}') }, 'UnitState');
export type UnitState = SchemaType<typeof UnitState>;

export const MatchState = schema(
  {
    seq: t.uint32().default(0),
    /** The view's other fields, by name. */
    fields: t.map('string'),
    models: t.array(ModelState),
    units: t.array(UnitState),
  },
  'MatchState',
);
export type MatchState = SchemaType<typeof MatchState>;
