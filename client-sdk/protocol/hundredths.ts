const INT16_MAX = 32_767;

export function fromHundredths(hundredths: number): number {
  return hundredths / 100;
}

/** Inches as a 16-bit count of hundredths; null if that would not give the same number back. */
export function toHundredths(inches: number): number | null {
  const hundredths = Math.round(inches * 100) | 0;
  return fromHundredths(hundredths) === inches && Math.abs(hundredths) <= INT16_MAX ? hundredths : null;
}
