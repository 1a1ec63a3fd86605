import '$ui/styles/base.css';
import './polyfills';
import { mount } from 'svelte';
import BrowserDisplay from './BrowserDisplay.svelte';
import { Connection } from './connection.svelte';
import { provideContainerUnits } from './containerUnits';

provideContainerUnits();
mount(BrowserDisplay, { target: document.body, props: { connection: new Connection() } });
