import '$ui/styles/base.css';
import '$ui/styles/controls.css';
import { backend } from '$backend';
import { findPicturesAt } from '$ui/lib/contexts/pictures';
import { mount } from 'svelte';
import App from './App.svelte';

addEventListener('error', ({ lineno, colno }) => void backend.logFault(lineno, colno));
findPicturesAt(backend.pictures);
// Otherwise the first screen is laid out twice, and first in fonts that are slow to find.
const fonts = ['Fraunces Variable', 'Atkinson Hyperlegible Next Variable'];
void Promise.allSettled(fonts.map((font) => document.fonts.load(`1em '${font}'`))).then(() =>
  mount(App, { target: document.body }),
);
