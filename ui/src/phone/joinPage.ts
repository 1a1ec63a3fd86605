import '$ui/styles/base.css';
import '$ui/styles/controls.css';
import './phone.css';
import './polyfills';
import { mount } from 'svelte';
import Join from './join/Join.svelte';

mount(Join, { target: document.body });
