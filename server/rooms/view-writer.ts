import {
  MatchState,
  type Model,
  ModelState,
  toHundredths,
  type Unit,
  UnitState,
  USUAL_MODEL,
  type View,
} from '../../client-sdk/protocol/index.ts';

type Write<State, Entry> = (state: State, entry: Entry, before: Entry | undefined) => void;

const MODEL_FIELDS = new Set(['id', 'unit', 'name', 'profile', 'r', 'x', 'y', 'status', 'facing', 'wounds', 'movedIn']);
const UNIT_FIELDS = new Set(['done']);
const VIEW_FIELDS = new Set(['seq', 'models', 'units']);
const USUAL_REST = JSON.stringify(USUAL_MODEL);

function restDiffers<Entry extends object>(entry: Entry, before: Entry | undefined, own: ReadonlySet<string>): boolean {
  if (!before) return true;
  for (const key in entry) if (entry[key] !== before[key] && !own.has(key)) return true;
  return false;
}

function restOf<Entry extends object>(entry: Entry, own: ReadonlySet<string>): string {
  const rest: Partial<Entry> = {};
  for (const key in entry) if (!own.has(key)) rest[key] = entry[key];
  return JSON.stringify(rest);
}

const fitsFields = ({ r, x, y, facing, wounds, movedIn }: Model): boolean =>
  toHundredths(r) !== null &&
  toHundredths(x) !== null &&
  toHundredths(y) !== null &&
  (facing << 16) >> 16 === facing &&
  (wounds & 0xff) === wounds &&
  (movedIn & 0xffff) === movedIn;

/** Schema's integers wrap in silence, so a model that they cannot hold exactly goes whole into `rest`. */
const writeModel: Write<ModelState, Model> = (state, model, last) => {
  if (!fitsFields(model)) {
    state.rest = JSON.stringify(model);
    return;
  }
  const before = last && fitsFields(last) ? last : undefined;
  if (model.unit !== before?.unit) state.unit = model.unit;
  if (model.name !== before?.name) state.name = model.name;
  if (model.profile !== before?.profile) state.profile = model.profile;
  if (model.r !== before?.r) state.r = toHundredths(model.r) ?? 0;
  if (model.x !== before?.x) state.x = toHundredths(model.x) ?? 0;
  if (model.y !== before?.y) state.y = toHundredths(model.y) ?? 0;
  if (model.status !== before?.status) state.status = model.status;
  if (model.facing !== before?.facing) state.facing = model.facing;
  if (model.wounds !== before?.wounds) state.wounds = model.wounds;
  if (model.movedIn !== before?.movedIn) state.movedIn = model.movedIn;
  if (!restDiffers(model, before, MODEL_FIELDS)) return;
  const rest = restOf(model, MODEL_FIELDS);
  state.rest = rest === USUAL_REST ? '' : rest;
};

const writeUnit: Write<UnitState, Unit> = (state, unit, before) => {
  if (unit.done !== before?.done) state.done = JSON.stringify(unit.done);
  if (restDiffers(unit, before, UNIT_FIELDS)) state.rest = restOf(unit, UNIT_FIELDS);
};

class ListWriter<State, Entry> {
  readonly #list: { push(state: State): void; pop(): void };
  /** The same as `#list`, which is slow to index. */
  readonly #states: State[] = [];
  readonly #Blank: new () => State;
  readonly #write: Write<State, Entry>;
  #written: readonly Entry[] = [];

  constructor(list: { push(state: State): void; pop(): void }, Blank: new () => State, write: Write<State, Entry>) {
    this.#list = list;
    this.#Blank = Blank;
    this.#write = write;
  }

  write(entries: readonly Entry[]): void {
    const [before, states] = [this.#written, this.#states];
    if (entries === before) return;
    this.#written = entries;
    while (states.length > entries.length && states.pop()) this.#list.pop();
    for (let place = 0; place < entries.length; place++) {
      if (entries[place] === before[place]) continue;
      const state = states[place] ?? new this.#Blank();
      this.#write(state, entries[place] as Entry, before[place]);
      if (place < states.length) continue;
      states.push(state);
      this.#list.push(state);
    }
  }
}

/** Keeps Colyseus state equal to a view. Views share what has not changed, so most of one is skipped at a glance. */
export class ViewWriter {
  readonly state = new MatchState();
  readonly #models = new ListWriter(this.state.models, ModelState, writeModel);
  readonly #units = new ListWriter(this.state.units, UnitState, writeUnit);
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
    this.#models.write(view.models);
    this.#units.write(view.units);
  }
}
