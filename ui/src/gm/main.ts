import '$ui/styles/base.css';
import '$ui/styles/controls.css';
import { mount } from 'svelte';
import App from './App.svelte';

mount(App, { target: document.body });
