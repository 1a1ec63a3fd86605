import '$ui/styles/base.css';
import '$ui/styles/controls.css';
import { backend } from '$backend';
import { mount } from 'svelte';
import App from './App.svelte';

addEventListener('error', ({ lineno, colno }) => void backend.logFault(lineno, colno));
// Wait for the fonts, or the first screen is laid out twice, once in slow fallback fonts.
const fonts = ['Fraunces Variable', 'Atkinson Hyperlegible Next Variable'];
void Promise.allSettled(fonts.map((font) => document.fonts.load(`1em '${font}'`))).then(() =>
  mount(App, { target: document.body, props: { backend } }),
);
