import {
  type Document,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type Node,
  parseDocument,
  type Scalar,
} from 'yaml';
import { LIMITS } from '../../client-sdk/protocol/index.ts';
import { isRecord } from '../rules/armies/format/fields.ts';
import { fileRefusal, type Problem, printable, quote, refusal } from '../rules/armies/format/place.ts';
import { repair } from './text.ts';

const MOST_DEPTH = 16;
const MOST_VALUES = 20_000;
const MOST_TOKENS = 50_000;
const TABS = 'This line is indented with a tab, which YAML does not allow. Indent with spaces.';
const TOO_DEEP = `The list nests more than ${MOST_DEPTH} levels deep.`;

/** In place of the messages that the YAML library addresses to programmers. */
const PLAIN_MESSAGES: Readonly<Record<string, string>> = {
  MULTIPLE_DOCS: 'A file holds one army list, but a second starts here.',
  TAB_AS_INDENT: TABS,
  RESOURCE_EXHAUSTION: TOO_DEEP,
};

/** YAML would read `+1` as 1 and `007` as 7, so only plain decimals become numbers. */
function scalarValue({ value, source }: Scalar): unknown {
  return typeof value === 'number' && String(value) !== source?.replace(/\.0$/, '') ? source : value;
}

/** Turns a YAML document into plain JSON, refusing whatever JSON would lose or a server could not afford. */
class Flattener {
  readonly problems: Problem[] = [];
  /** Whether a value opens with a word processor's quotation mark, which YAML takes for a letter. */
  curlyQuoted = false;
  readonly value: unknown;
  readonly #lines = new LineCounter();
  readonly #anchors = new Map<string, { value: unknown; values: number; characters: number }>();
  #values = 0;
  #characters = 0;

  constructor(text: string) {
    // The library's own check for repeated keys takes quadratic time.
    const options = { lineCounter: this.#lines, prettyErrors: false, uniqueKeys: false, resolveKnownTags: false };
    const document: Document = parseDocument(text, { ...options, schema: 'core', merge: false, logLevel: 'error' });
    for (const { pos, code, message } of [...document.errors, ...document.warnings]) {
      this.#refuse(pos[0], PLAIN_MESSAGES[code] ?? `${printable(message.slice(0, 200))}.`);
    }
    this.value = this.problems.length === 0 ? this.#read(document.contents, 0) : null;
  }

  #refuse(where: Node | number, message: string): null {
    const { line, col } = this.#lines.linePos(typeof where === 'number' ? where : (where.range?.[0] ?? 0));
    this.problems.push({ place: `line ${line}, column ${col}`, message });
    return null;
  }

  #spend(values: number, characters: number): void {
    this.#values += values;
    this.#characters += characters;
    if (this.#values > MOST_VALUES || this.#characters > LIMITS.httpBodyBytes) {
      const limit = `${MOST_VALUES} values or ${LIMITS.httpBodyBytes} characters`;
      throw fileRefusal(`The list holds more than ${limit}, counting each use of an alias.`);
    }
  }

  #read(node: unknown, depth: number): unknown {
    if (isAlias(node)) {
      const anchor = this.#anchors.get(node.source);
      if (!anchor) return this.#refuse(node, `No complete anchor called ${quote(node.source)} comes before this.`);
      this.#spend(anchor.values, anchor.characters);
      return anchor.value;
    }
    if (!isScalar(node) && !isSeq(node) && !isMap(node)) return null;
    if (depth > MOST_DEPTH) return this.#refuse(node, TOO_DEEP);

    const [values, characters] = [this.#values, this.#characters];
    this.#spend(1, isScalar(node) ? (node.source?.length ?? 0) : 0);
    if (isScalar(node) && node.type === 'PLAIN' && /^[“”„‘’]/.test(node.source ?? '')) this.curlyQuoted = true;
    const value = isScalar(node)
      ? scalarValue(node)
      : isSeq(node)
        ? node.items.map((item) => this.#read(item, depth + 1))
        : this.#record(node, node.items, depth + 1);
    if (node.anchor) {
      this.#anchors.set(node.anchor, {
        value,
        values: this.#values - values,
        characters: this.#characters - characters,
      });
    }
    return value;
  }

  #record(map: Node, pairs: readonly { key: unknown; value: unknown }[], depth: number): Record<string, unknown> {
    const own = new Map<string, unknown>();
    for (const pair of pairs) {
      const where = isScalar(pair.key) ? pair.key : map;
      const key = this.#read(pair.key, depth);
      const value = this.#read(pair.value, depth);
      if (typeof key === 'object') this.#refuse(where, `Expected a word as the key, but found ${quote(key)}.`);
      else if (key === '__proto__') this.#refuse(where, '"__proto__" is no key of an army list.');
      else if (own.has(String(key))) this.#refuse(where, `${quote(key)} is given twice.`);
      else own.set(String(key), value);
    }
    const merged = own.has('<<') ? [own.get('<<')].flat() : [];
    own.delete('<<');
    if (!merged.every(isRecord)) this.#refuse(map, '"<<" can only merge sets of keys.');
    return Object.fromEntries([...merged.filter(isRecord).reverse().flatMap(Object.entries), ...own]);
  }
}

/** Lexing is cheap and parsing is not, so a file that could be no army list is turned away between the two. */
function flatten(text: string): Flattener {
  let tokens = 0;
  let depth = 0;
  for (const token of new Lexer().lex(text)) {
    if (token === '[' || token === '{' || token === '-' || token === '?') depth++;
    else if (token === ']' || token === '}') depth--;
    else if (token === '\n') depth = 0;
    if (depth > MOST_DEPTH) throw fileRefusal(TOO_DEEP);
    if (token.trim() && ++tokens > MOST_TOKENS)
      throw fileRefusal(`The file has more than ${MOST_TOKENS} words and marks.`);
  }
  return new Flattener(text);
}

/** A tab sets off a run of other errors, which would hide it. JSON may have tabs. */
function tabProblems(text: string): Problem[] | undefined {
  const line = /^\s*[{[]/.test(text) ? -1 : text.split('\n').findIndex((each) => /^ *\t[ \t]*[^\s#]/.test(each));
  return line < 0 ? undefined : [{ place: `line ${line + 1}, column 1`, message: TABS }];
}

/** Reads JSON or YAML into a plain list. */
export function parseList(text: string): Record<string, unknown> {
  let reading = flatten(text);
  const mended = reading.problems.length > 0 || reading.curlyQuoted ? repair(text) : text;
  if (mended !== text) reading = flatten(mended);
  const { value, problems } = reading;
  if (problems.length > 0) throw refusal(tabProblems(mended) ?? problems);
  if (value === null) throw fileRefusal('The file is empty.');
  if (Array.isArray(value)) return { units: value };
  if (!isRecord(value)) throw fileRefusal(`Expected an army list with "units", but found ${quote(value)}.`);
  return value;
}
