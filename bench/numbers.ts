import { percentile } from '../server/simulation/statistics.ts';

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
export const mean = (values: readonly number[]): number => sum(values) / values.length;
export const median = (values: readonly number[]): number => percentile(values, 0.5);
export const p99 = (values: readonly number[]): number => percentile(values, 0.99);
export const most = (values: readonly number[]): number => percentile(values, 1);

export const rounded = (value: number): number => (Number.isInteger(value) ? value : Number(value.toPrecision(3)));

export const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
