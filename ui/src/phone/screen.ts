import '$ui/styles/base.css';
import { mount } from 'svelte';
import BrowserDisplay from './BrowserDisplay.svelte';
import { Connection } from './connection.svelte';

mount(BrowserDisplay, { target: document.body, props: { connection: new Connection() } });
