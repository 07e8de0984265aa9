import type { ComponentChildren, VNode } from 'preact';
import { HOME } from '../routes.ts';
import { GLYPHS } from '../table/symbols.tsx';
import { Button } from './fields.tsx';
import { Problem } from './notices.tsx';

export function Brand(): VNode {
  return (
    <a class="brand" href={HOME} aria-label="Hellfire lobby">
      <svg viewBox="-7 -7.5 14 14" aria-hidden="true">
        <path d={GLYPHS.flame.d} />
      </svg>
      <span>Hellfire</span>
    </a>
  );
}

export function Page({ aside, children }: { aside?: ComponentChildren; children: ComponentChildren }): VNode {
  return (
    <div class="page">
      <header class="masthead">
        <Brand />
        {aside}
      </header>
      <main>{children}</main>
      <footer>An unofficial fan project. Warhammer 40,000 belongs to Games Workshop, which does not endorse it.</footer>
    </div>
  );
}

/** Shown until a page has loaded, or when it cannot. */
export function Standby({ error }: { error?: unknown }): VNode {
  return (
    <main class="standby">
      <Brand />
      {error === undefined ? (
        <p role="status">Reaching the server…</p>
      ) : (
        <>
          <Problem error={error} />
          <div class="actions">
            <Button onClick={() => location.reload()}>Try again</Button>
            <a class="button" href={HOME}>
              Lobby
            </a>
          </div>
        </>
      )}
    </main>
  );
}
