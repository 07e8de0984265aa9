import { defineConfig } from 'vite';

// The API's reference is built apart from the table, whose players never load it.
export default defineConfig({
  base: './',
  build: {
    outDir: '../../dist/reference',
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 2000,
    license: { fileName: 'assets/licences.md' },
    rolldownOptions: { input: `${import.meta.dirname}/reference.html` },
  },
});
