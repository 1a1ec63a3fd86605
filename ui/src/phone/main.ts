import '$ui/styles/base.css';
import '$ui/styles/controls.css';
import './phone.css';
import { mount } from 'svelte';
import Phone from './Phone.svelte';
import { Connection } from './connection.svelte';

mount(Phone, { target: document.body, props: { connection: new Connection() } });
