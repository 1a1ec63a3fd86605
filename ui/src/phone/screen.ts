import '$ui/styles/base.css';
import { mount } from 'svelte';
import BrowserDisplay from './BrowserDisplay.svelte';

mount(BrowserDisplay, { target: document.body });
