function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

function decodeBytes(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** A file's text, however an editor saved it. */
export function decode(file: string | Uint8Array): string {
  return (typeof file === 'string' ? file : decodeBytes(file))
    .replace(/^\uFEFF+/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/[\u00A0\u202F]/g, ' ');
}

const FENCE_OR_COMMENT = /^(?:```\w* *|[ \t]*\/\/.*)$/gm;
const BARE_DASH = /(: {1,20})-(?= {0,80}(?:[,}#]|$))/gm;
const CURLY_QUOTED =
  /(?<=(?:^|[{[,:-])[ \t]{0,80})(?:[“”„](.{0,200}?)(?<!\\)[“”]|[‘’](.{0,200}?)[‘’])(?= {0,80}(?:[:,\]}#]|$))/gm;

/** Mends what people write and YAML does not allow: a pasted code fence, `//` comments, `ap: -` and curly quotes. */
export function repair(text: string): string {
  return text
    .replace(FENCE_OR_COMMENT, '')
    .replace(BARE_DASH, '$1"-"')
    .replace(CURLY_QUOTED, (_, double?: string, single?: string) =>
      JSON.stringify((double ?? single ?? '').replace(/\\[“”"]/g, '"')),
    );
}
