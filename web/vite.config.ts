import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  // The server's content security policy admits only files, so nothing is inlined.
  build: { outDir: '../dist/web', emptyOutDir: true, assetsInlineLimit: 0, modulePreload: { polyfill: false } },
});
