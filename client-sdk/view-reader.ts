import type { DataChange, Decoder } from '@colyseus/schema';
import {
  fromHundredths,
  type MatchState,
  type Model,
  type ModelState,
  type Unit,
  type UnitState,
  type View,
} from './protocol/index.ts';

/** One of the state's lists as plain data. Only the entries that a patch touched are read again. */
class ListReader<State extends { rest: string }, Entry> {
  /** A copy of an entry, with the state's own fields in it. */
  readonly #update: (entry: Partial<Entry>, state: State) => Partial<Entry>;
  readonly #known = new Map<unknown, { state: State; place: number; rest: string }>();
  #entries: Entry[] = [];
  /** Whether a view holds `#entries`, which must then be copied before it changes. */
  #shared = false;

  constructor(update: (entry: Partial<Entry>, state: State) => Partial<Entry>) {
    this.#update = update;
  }

  share(): readonly Entry[] {
    this.#shared = true;
    return this.#entries;
  }

  readAll(states: Iterable<State>): readonly Entry[] {
    this.#known.clear();
    this.#entries = Array.from(states, (state, place) => {
      this.#known.set(state, { state, place, rest: state.rest });
      return this.#read(state);
    });
    return this.share();
  }

  /** False if `ref` is not one of this list's entries. */
  reread(ref: unknown): boolean {
    const known = this.#known.get(ref);
    if (!known) return false;
    if (this.#shared) this.#entries = this.#entries.slice();
    this.#shared = false;
    const { state, place } = known;
    const before = this.#entries[place];
    this.#entries[place] =
      before && known.rest === state.rest ? (this.#update(before, state) as Entry) : this.#read(state);
    known.rest = state.rest;
    return true;
  }

  #read(state: State): Entry {
    const rest: Partial<Entry> = JSON.parse(state.rest);
    return Object.assign(this.#update(rest, state), rest) as Entry;
  }
}

/** Turns decoded state into immutable views. Each shares with the last whatever did not change. */
export class ViewReader {
  readonly #state: MatchState;
  // V8 takes three times as long to spread a copy that was itself made by spreading.
  readonly #models = new ListReader<ModelState, Model>((model, { x, y, facing, moved }) =>
    Object.assign({}, model, { x: fromHundredths(x), y: fromHundredths(y), facing, moved }),
  );
  readonly #units = new ListReader<UnitState, Unit>((unit, { done }) => ({ ...unit, done: JSON.parse(done) }));
  #view: View;

  /** `decoder` already holds the first full state. */
  constructor(decoder: Decoder<MatchState>) {
    this.#state = decoder.state;
    this.#view = this.#readAll();
    decoder.triggerChanges = (changes) => {
      this.#view = this.#readChanges(changes);
    };
  }

  get view(): View {
    return this.#view;
  }

  #readAll(): View {
    const { seq, fields, models, units } = this.#state;
    const view: Record<string, unknown> = { seq };
    for (const [name, text] of fields) view[name] = JSON.parse(text);
    return { ...view, models: this.#models.readAll(models), units: this.#units.readAll(units) } as View;
  }

  #readChanges(changes: readonly DataChange[]): View {
    const state = this.#state;
    const view: View & Record<string, unknown> = { ...this.#view, seq: state.seq };
    let read: unknown;
    for (const { ref, dynamicIndex, value } of changes) {
      if (ref === read || ref === state) continue;
      if (this.#models.reread(ref) || this.#units.reread(ref)) {
        read = ref;
        continue;
      }
      // Anything but a field's new text means that the lists themselves changed, as they do in the lobby.
      if (ref !== state.fields || typeof value !== 'string') return this.#readAll();
      view[String(dynamicIndex)] = JSON.parse(value);
    }
    view.models = this.#models.share();
    view.units = this.#units.share();
    return view;
  }
}
