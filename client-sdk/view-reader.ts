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
  readonly #build: (state: State, rest: Partial<Entry>) => Entry;
  readonly #known = new Map<unknown, { place: number; text: string; rest: Partial<Entry> }>();
  readonly #touched = new Set<State>();
  #entries: readonly Entry[] = [];

  constructor(build: (state: State, rest: Partial<Entry>) => Entry) {
    this.#build = build;
  }

  touch(ref: unknown): boolean {
    if (!this.#known.has(ref)) return false;
    this.#touched.add(ref as State);
    return true;
  }

  readAll(states: Iterable<State>): readonly Entry[] {
    this.#known.clear();
    this.#touched.clear();
    this.#entries = Array.from(states, (state, place) => {
      const rest: Partial<Entry> = JSON.parse(state.rest);
      this.#known.set(state, { place, text: state.rest, rest });
      return this.#build(state, rest);
    });
    return this.#entries;
  }

  readTouched(): readonly Entry[] {
    if (this.#touched.size === 0) return this.#entries;
    const entries = this.#entries.slice();
    for (const state of this.#touched) {
      const known = this.#known.get(state);
      if (!known) continue;
      if (known.text !== state.rest) Object.assign(known, { text: state.rest, rest: JSON.parse(state.rest) });
      entries[known.place] = this.#build(state, known.rest);
    }
    this.#touched.clear();
    this.#entries = entries;
    return entries;
  }
}

/** Turns decoded state into immutable views. Each shares with the last whatever did not change. */
export class ViewReader {
  readonly #state: MatchState;
  readonly #models = new ListReader<ModelState, Model>(
    ({ x, y, facing, moved }, rest) =>
      ({ x: fromHundredths(x), y: fromHundredths(y), facing, moved, ...rest }) as Model,
  );
  readonly #units = new ListReader<UnitState, Unit>(({ done }, rest) => ({ done: JSON.parse(done), ...rest }) as Unit);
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
    for (const { ref, dynamicIndex, value } of changes) {
      if (ref === state || this.#models.touch(ref) || this.#units.touch(ref)) continue;
      // Anything but a field's new text means that the lists themselves changed, as they do in the lobby.
      if (ref !== state.fields || typeof value !== 'string') return this.#readAll();
      view[String(dynamicIndex)] = JSON.parse(value);
    }
    view.models = this.#models.readTouched();
    view.units = this.#units.readTouched();
    return view;
  }
}
