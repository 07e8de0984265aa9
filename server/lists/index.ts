/** Files as people save them, turned into the plain data that the rules read. */
export { parseArmyFile } from './army-file.ts';
export { readDocument } from './document.ts';
export { printList } from './print.ts';
export { reviewList, tryList } from './review.ts';
