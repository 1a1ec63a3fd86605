import { svelte } from '@sveltejs/vite-plugin-svelte';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

// Two builds, so that none of the GM's code is served on the network.
const PAGES = { windows: ['index.html', 'display.html'], network: ['seat.html', 'screen.html'] };

export default defineConfig(({ mode }) => ({
  plugins: [svelte()],
  resolve: { alias: { $ui: fileURLToPath(new URL('src', import.meta.url)) } },
  clearScreen: false,
  server: { port: 5173, strictPort: true },
  build: {
    // The content security policy allows no font as a data: URL.
    assetsInlineLimit: 0,
    outDir: mode === 'network' ? 'dist/network' : 'dist/windows',
    rolldownOptions: { input: mode === 'network' ? PAGES.network : PAGES.windows },
  },
}));
