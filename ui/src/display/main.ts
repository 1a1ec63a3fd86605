import '$ui/styles/base.css';
import { backend } from '$backend';
import { mount } from 'svelte';
import DisplayWindow from './DisplayWindow.svelte';

mount(DisplayWindow, { target: document.body, props: { backend } });
