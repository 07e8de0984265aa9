import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';

interface Effect {
  id: number;
  /** Milliseconds before it shows, and how long it then lasts. */
  delay: number;
  lasts: number;
  /** The name of its CSS animation. */
  style: string;
  drawing: ComponentChildren;
}

/** What passes over the table and is gone: shots, blasts, casualties and pings. */
export class Effects {
  readonly showing = signal<readonly Effect[]>([]);
  /** The layer of tokens, once it is in the page. */
  tokens: Element | null = null;
  private made = 0;

  show(style: string, drawing: ComponentChildren, lasts: number, delay = 0): void {
    const id = this.made++;
    this.showing.value = [...this.showing.peek(), { id, delay, lasts, style, drawing }];
    setTimeout(() => {
      this.showing.value = this.showing.peek().filter((effect) => effect.id !== id);
    }, delay + lasts);
  }

  clear(): void {
    this.showing.value = [];
    for (const animation of this.tokens?.getAnimations({ subtree: true }) ?? []) animation.cancel();
  }
}
