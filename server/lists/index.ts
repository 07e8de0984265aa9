/** Files as people save them, turned into the plain lists that the rules read. */
export { openArmyFile, parseArmyFile } from './army-file.ts';
export { printList } from './print.ts';
export { reviewList, tryList } from './review.ts';
