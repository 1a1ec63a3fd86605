import '$ui/styles/base.css';
import { backend } from '$backend';
import { findPicturesAt } from '$ui/lib/contexts/pictures';
import { mount } from 'svelte';
import DisplayWindow from './DisplayWindow.svelte';

findPicturesAt(backend.pictures);
mount(DisplayWindow, { target: document.body });
