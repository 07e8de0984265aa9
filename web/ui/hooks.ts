import { effect, type Signal, signal } from '@preact/signals';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';

export interface Loaded<T> {
  value?: T;
  error?: unknown;
}

/** Loads again whenever `inputs` change, and keeps the last value until the next arrives. */
export function useLoaded<T>(load: () => Promise<T>, inputs: readonly unknown[]): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setLoaded({ value }),
      (error: unknown) => wanted && setLoaded({ error }),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return loaded;
}

/** Renders again at an interval, and counts the times. */
export function useTicks(milliseconds: number): number {
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || setTicks((n) => n + 1), milliseconds);
    return () => clearInterval(timer);
  }, [milliseconds]);
  return ticks;
}

/** Keys for the whole page, except while a field, a dialog or the focused button has a use for them. */
export function useKeys(actions: Record<string, (() => unknown) | undefined>): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const action = actions[event.key];
      const users = `input, select, dialog${['Enter', ' '].includes(event.key) ? ', button, a, summary' : ''}`;
      if (!action || event.defaultPrevented || event.altKey || (event.target as Element).closest(users)) return;
      event.preventDefault();
      // A held Enter must not give one order after another.
      if (!event.repeat || event.key !== 'Enter') action();
    };
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  });
}

/** A signal kept in the browser's storage.  */
export function remembered<T>(name: string, initial: T): Signal<T> {
  const key = `hellfire.${name}`;
  const kept = signal(initial);
  try {
    const stored = localStorage.getItem(key);
    if (stored !== null) kept.value = JSON.parse(stored);
    effect(() => localStorage.setItem(key, JSON.stringify(kept.value)));
    addEventListener('storage', (event) => {
      if (event.key === key && event.newValue !== null) kept.value = JSON.parse(event.newValue);
    });
  } catch {
    // Where storage is barred, the signal lasts as long as the page.
  }
  return kept;
}
