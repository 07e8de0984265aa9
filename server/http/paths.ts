export const MATCHMAKE = '/matchmake';
