import '$ui/styles/base.css';
import { mount } from 'svelte';
import DisplayWindow from './DisplayWindow.svelte';

mount(DisplayWindow, { target: document.body });
