// Run from the repository's root, so that it covers tests/ as well as ui/.
import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import { join } from 'node:path';
import ts from 'typescript-eslint';
import { layerZones, SRC } from './tools/layers.js';

const SVELTE_SCRIPTS = join(SRC, '../tools/svelteScriptParser.cjs');

export default defineConfig(
  { ignores: ['ui/dist', 'ui/src/bindings', 'ui/src/protocol'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { files: ['ui/src/**'], languageOptions: { globals: globals.browser } },
  { files: ['ui/*.js', 'ui/tools/**', 'tests/**'], languageOptions: { globals: globals.node } },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  // These files hold functions that run in the page.
  { files: ['tests/e2e/**', 'tests/bench/**'], languageOptions: { globals: globals.browser } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['ui/src/**'],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.svelte'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts'], [SVELTE_SCRIPTS]: ['.svelte'] },
      'import-x/resolver-next': [
        createNodeResolver({ alias: { $ui: [SRC] }, extensions: ['.ts'] }),
      ],
    },
    rules: {
      'import-x/no-restricted-paths': ['error', { zones: layerZones() }],
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
    },
  },
  {
    files: ['ui/src/**'],
    ignores: ['ui/src/*/main.ts', 'ui/src/lib/backend/tauri.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '^\\$backend$|backend/tauri$|^@tauri-apps/',
              message: 'Only main.ts chooses the backend. Call useBackend() instead.',
            },
            { regex: '/bindings/', message: 'Import types from $ui/protocol instead.' },
          ],
        },
      ],
    },
  },
  {
    files: ['ui/src/**/*.svelte'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'SvelteElement[name.name=/^svelte:(window|document|body)$/] SvelteAttribute[key.name=/^onkey/]',
          message: 'Add the key to the registry, and bind it with bindKey().',
        },
        {
          selector: 'SvelteElement[name.name="select"]',
          message: 'Use Select.svelte, in which an arrow key chooses nothing.',
        },
      ],
    },
  },
);
