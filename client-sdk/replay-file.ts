import { REPLAY_FORMAT, Refused, type ReplayFile } from './protocol/index.ts';

type Fields = Record<string, unknown>;

const VIEW_LISTS = ['terrain', 'objectives', 'sides', 'seats', 'armies', 'profiles', 'decisions', 'score', 'clocks'];

export function invalidReplay(message: string): Refused {
  return new Refused('invalid-replay', message);
}

const isObject = (value: unknown): value is Fields => typeof value === 'object' && !!value && !Array.isArray(value);
const isText = (value: unknown): value is string => typeof value === 'string';
const isTyped = (value: unknown): value is Fields => isObject(value) && isText(value.type);
const isListOf = <T>(value: unknown, isEntry: (entry: unknown) => entry is T): value is T[] =>
  Array.isArray(value) && value.every(isEntry);

function need(holds: boolean, what: string): asserts holds {
  if (!holds) throw invalidReplay(`The replay is damaged: ${what} is missing or malformed`);
}

/** A file's text, or its bytes however an editor saved them; or its parsed JSON. */
type ReplaySource = string | object;

function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff || second === 0) return new TextDecoder('utf-16le').decode(bytes);
  if (first === 0xfe || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Streaming, as Node otherwise reads this encoding as Latin-1.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

/** A mark of byte order, odd indentation, a pasted code fence or a comment. No string of JSON spans a line's start. */
const ADDED_BY_EDITORS = /(?<=^|[\r\n])[\uFEFF\u00A0\u202F \t]*(?:(?:```|\/\/)[^\r\n]*)?/g;

function parse(source: ReplaySource): unknown {
  const isBytes = source instanceof Uint8Array || source instanceof ArrayBuffer;
  const text = isBytes ? decode(new Uint8Array(source)) : source;
  if (typeof text !== 'string') return source;
  try {
    return JSON.parse(text.replace(ADDED_BY_EDITORS, ''));
  } catch (error) {
    throw invalidReplay(`The replay is not JSON: ${(error as Error).message}`);
  }
}

interface Lengths {
  models: number;
  units: number;
}

/** A list's length after a patch's changes, each of which is to an entry, or adds the next one. */
function lengthAfter(changes: unknown, before: number, what: string): number {
  if (changes === undefined) return before;
  need(isObject(changes), what);
  let length = before;
  for (const [place, change] of Object.entries(changes)) {
    need(/^\d+$/.test(place) && isObject(change), what);
    if (+place === length && change.id === length) length++;
    need(+place < length, what);
  }
  return length;
}

function checkStep(step: unknown, seq: number, { models, units }: Lengths): Lengths {
  need(isObject(step) && step.seq === seq && Number.isInteger(step.rules), `step ${seq}`);
  need(isTyped(step.input), `the input of step ${seq}`);
  need(isListOf(step.events, isTyped), `an event of step ${seq}`);
  const { patch } = step;
  const what = `the patch of step ${seq}`;
  need(
    isObject(patch) && VIEW_LISTS.every((list) => patch[list] === undefined || isListOf(patch[list], isObject)),
    what,
  );
  return { models: lengthAfter(patch.models, models, what), units: lengthAfter(patch.units, units, what) };
}

/** Checks a file's shape, far enough that it can be played and verified. */
export function readReplayFile(source: ReplaySource): ReplayFile {
  const file = parse(source);
  if (!isObject(file) || file.type !== 'hellfire-replay') throw invalidReplay('This is not a Hellfire replay');
  const { format, id, rules, finalHash, dice, first, steps } = file;
  need(typeof format === 'number' && format >= 1, 'its format');
  if (format > REPLAY_FORMAT) {
    throw invalidReplay(`The replay has format ${format}; this version reads up to ${REPLAY_FORMAT}`);
  }
  need(isText(id) && isText(finalHash) && Number.isInteger(rules), 'its id, rules version or final hash');
  need(
    isObject(dice) && [dice.scheme, dice.commitment, dice.secret].every(isText) && isListOf(dice.entropy, isText),
    'its dice record',
  );
  const { renewals = [] } = dice;
  need(isListOf(renewals, isObject), 'its dice record');
  need(isObject(first) && VIEW_LISTS.every((list) => isListOf(first[list], isObject)), 'its first view');
  const { models, units } = first;
  need(isListOf(models, isObject) && isListOf(units, isObject), 'its first view');
  need(Array.isArray(steps), 'its list of steps');
  let lengths = { models: models.length, units: units.length };
  for (const [index, step] of steps.entries()) lengths = checkStep(step, index + 1, lengths);
  return file as unknown as ReplayFile;
}
