import '$ui/styles/base.css';
import '$ui/styles/controls.css';
import { backend } from '$ui/backend';
import { findPicturesAt } from '$ui/components/pictures';
import { mount } from 'svelte';
import App from './App.svelte';

addEventListener('error', ({ lineno, colno }) => void backend.logFault(lineno, colno));
findPicturesAt(backend.pictures);
mount(App, { target: document.body });
