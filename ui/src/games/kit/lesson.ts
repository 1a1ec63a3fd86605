// A short illustrated lesson that teaches the table a game.
import type { Component } from 'svelte';

export interface Lesson {
  pages: LessonPage[];
  /** Loads the component that draws the pictures, so that no page carries it until it is needed. */
  pictures: () => Promise<{ default: Component<{ picture: string }> }>;
}

export interface LessonPage {
  heading: string;
  /** A sentence or two, to be read aloud. */
  text: string;
  /** Which picture to draw, in a box 24 ems wide and 18 high. */
  picture: string;
}
