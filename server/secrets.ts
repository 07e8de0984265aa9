import { hash, randomBytes, timingSafeEqual } from 'node:crypto';

export const sha256 = (text: string): string => hash('sha256', text);

export const randomHex = (bytes: number): string => randomBytes(bytes).toString('hex');

export const newId = (): string => randomHex(8);

export const idFrom = (text: string): string => sha256(text).slice(0, 16);

export const isId = (text: string): boolean => /^[0-9a-f]{16}$/.test(text);

export const newKey = (): string => randomBytes(24).toString('base64url');

export function sameKey(given: string | undefined, key: string): boolean {
  return given !== undefined && timingSafeEqual(Buffer.from(sha256(given)), Buffer.from(sha256(key)));
}
