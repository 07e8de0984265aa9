import { type SchemaType, schema, t } from '@colyseus/schema';

/**
 * The view as Colyseus state. What changes with most orders has a field of its own, and the remainder is JSON text,
 * so the view can grow without a change here. Where `rest` repeats a field, `rest` is right and the field stays still.
 */

export const ModelState = schema(
  {
    /** Hundredths of an inch. */
    x: t.int16().default(0),
    y: t.int16().default(0),
    facing: t.int16().default(0),
    moved: t.boolean().default(false),
    rest: t.string().default('{}'),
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
