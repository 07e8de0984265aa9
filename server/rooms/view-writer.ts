import {
  MatchState,
  type Model,
  ModelState,
  toHundredths,
  type Unit,
  UnitState,
  type View,
} from '../../client-sdk/protocol/index.ts';

type Write<State, Entry> = (state: State, entry: Entry, before: Entry | undefined) => void;

const MODEL_FIELDS = new Set(['x', 'y', 'facing', 'moved']);
const UNIT_FIELDS = new Set(['done']);
const VIEW_FIELDS = new Set(['seq', 'models', 'units']);

function restDiffers<Entry extends object>(entry: Entry, before: Entry | undefined, own: ReadonlySet<string>): boolean {
  if (!before) return true;
  for (const key in entry) if (entry[key] !== before[key] && !own.has(key)) return true;
  return false;
}

const fitsFields = ({ x, y, facing }: Model): boolean =>
  toHundredths(x) !== null && toHundredths(y) !== null && (facing << 16) >> 16 === facing;

/** Schema's integers wrap in silence, so a model that they cannot hold exactly goes whole into `rest`. */
const writeModel: Write<ModelState, Model> = (state, model, before) => {
  if (!fitsFields(model)) {
    state.rest = JSON.stringify(model);
    return;
  }
  state.x = toHundredths(model.x) ?? 0;
  state.y = toHundredths(model.y) ?? 0;
  state.facing = model.facing;
  state.moved = model.moved;
  if (restDiffers(model, before, MODEL_FIELDS) || (before && !fitsFields(before))) {
    const { x: _x, y: _y, facing: _facing, moved: _moved, ...rest } = model;
    state.rest = JSON.stringify(rest);
  }
};

const writeUnit: Write<UnitState, Unit> = (state, unit, before) => {
  if (unit.done !== before?.done) state.done = JSON.stringify(unit.done);
  if (restDiffers(unit, before, UNIT_FIELDS)) {
    const { done: _done, ...rest } = unit;
    state.rest = JSON.stringify(rest);
  }
};

function writeList<State, Entry>(
  states: { length: number; [place: number]: State; push(state: State): void; pop(): void },
  entries: readonly Entry[],
  before: readonly Entry[],
  Blank: new () => State,
  write: Write<State, Entry>,
): void {
  if (entries === before) return;
  for (let extra = before.length - entries.length; extra > 0; extra--) states.pop();
  for (let missing = entries.length - before.length; missing > 0; missing--) states.push(new Blank());
  for (let place = 0; place < entries.length; place++) {
    if (entries[place] !== before[place]) write(states[place] as State, entries[place] as Entry, before[place]);
  }
}

/** Keeps Colyseus state equal to a view. Views share what has not changed, so most of one is skipped at a glance. */
export class ViewWriter {
  readonly state = new MatchState();
  #written: Partial<View> = {};

  write(view: View): void {
    const { state } = this;
    const before = this.#written;
    if (view === before) return;
    this.#written = view;
    state.seq = view.seq;
    let name: keyof View;
    for (name in view) {
      if (view[name] !== before[name] && !VIEW_FIELDS.has(name)) state.fields.set(name, JSON.stringify(view[name]));
    }
    writeList(state.models, view.models, before.models ?? [], ModelState, writeModel);
    writeList(state.units, view.units, before.units ?? [], UnitState, writeUnit);
  }
}
