/// <reference types="vitest/config" />
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { gameParts } from './tools/gameParts.ts';
import { oldTelevisions } from './tools/oldTelevisions.ts';

const WINDOWS = ['index.html', 'display.html'];
const APP = { outDir: 'dist/windows', pages: WINDOWS, backend: 'src/lib/backend/tauri.ts' };
const OTHER_MODES: Record<string, typeof APP> = {
  // Built apart, so that none of the GM's code is served on the network.
  network: { ...APP, outDir: 'dist/network', pages: ['seat.html'] },
  // Any page that a television opens. It joins the phones' folder.
  television: { ...APP, outDir: 'dist/network', pages: ['screen.html', 'join.html'] },
  // The windows' pages for the browser tests. No program embeds this folder.
  testing: { outDir: 'dist/testing', pages: WINDOWS, backend: 'testing/backend.ts' },
};

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig(({ mode }) => {
  const { outDir, pages, backend } = OTHER_MODES[mode] ?? APP;
  return {
    plugins: [gameParts(), svelte(), mode === 'television' && oldTelevisions()],
    resolve: { alias: { $ui: here('src'), $backend: here(backend) } },
    clearScreen: false,
    test: { setupFiles: ['testing/setup.ts'] },
    server: { port: 5173, strictPort: true },
    // The content security policy allows no font as a data: URL.
    build: {
      assetsInlineLimit: 0,
      outDir,
      emptyOutDir: mode !== 'television',
      rolldownOptions: { input: pages },
    },
  };
});
