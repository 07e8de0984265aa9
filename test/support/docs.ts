import { readFileSync } from 'node:fs';

/** The one block of shell commands on a page of the docs that holds this text. */
export function printedCommands(page: string, text: string) {
  const source = readFileSync(new URL(`../../docs/${page}.md`, import.meta.url), 'utf8');
  const blocks = [...source.matchAll(/```sh\n(.*?)```/gs)]
    .map(([, block]) => block)
    .filter((block) => block.includes(text));
  if (blocks.length !== 1) throw new Error(`docs/${page}.md has ${blocks.length} blocks with "${text}"`);
  return blocks[0];
}
