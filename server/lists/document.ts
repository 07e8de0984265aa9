import { fileRefusal, type Problem, refusal } from '../rules/format/place.ts';
import { decode, plainText, repair } from './text.ts';
import { type DocumentKind, parseYaml, TABS } from './yaml.ts';

/** A tab sets off a run of other errors, which would hide it. JSON may have tabs. */
function tabProblems(text: string): Problem[] | undefined {
  const line = /^\s*[{[]/.test(text) ? -1 : text.split('\n').findIndex((each) => /^ *\t[ \t]*[^\s#]/.test(each));
  return line < 0 ? undefined : [{ place: `line ${line + 1}, column 1`, message: TABS }];
}

/** A YAML or JSON file, however an editor saved it, as plain data. Each problem in a refusal has its place. */
export function readDocument(file: string | Uint8Array, kind: DocumentKind): unknown {
  const { noun, mostBytes } = kind;
  if (file.length > mostBytes) {
    const limit = mostBytes < 2 ** 20 ? `${mostBytes / 2 ** 10} KB` : `${mostBytes / 2 ** 20} MB`;
    throw fileRefusal(`The file is larger than the limit of ${limit}.`);
  }
  const text = plainText(typeof file === 'string' ? file : decode(file));
  if (text.includes('\0')) throw fileRefusal(`The file is not text. Save the ${noun} as JSON or YAML.`);
  const asWritten = parseYaml(text, kind);
  const mended = asWritten.problems.length > 0 || asWritten.curlyQuoted ? repair(text) : text;
  const { value, problems } = mended === text ? asWritten : parseYaml(mended, kind);
  if (problems.length > 0) throw refusal(tabProblems(mended) ?? problems);
  if (value === null) throw fileRefusal('The file is empty.');
  return value;
}
