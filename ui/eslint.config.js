// Run from the repository's root, so that it covers tests/ as well as ui/.
import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

export default defineConfig(
  { ignores: ['ui/dist', 'ui/src/bindings'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { files: ['ui/src/**'], languageOptions: { globals: globals.browser } },
  { files: ['ui/*.js', 'tests/**'], languageOptions: { globals: globals.node } },
  // These hand functions to the page to run.
  { files: ['tests/e2e/**', 'tests/bench/**'], languageOptions: { globals: globals.browser } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
);
