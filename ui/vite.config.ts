import { svelte } from '@sveltejs/vite-plugin-svelte';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [svelte()],
  resolve: { alias: { $ui: fileURLToPath(new URL('src', import.meta.url)) } },
  clearScreen: false,
  server: { port: 5173, strictPort: true },
  build: {
    // The content security policy allows no font as a data: URL.
    assetsInlineLimit: 0,
    rolldownOptions: { input: ['index.html', 'display.html'] },
  },
});
