export type { Colour } from '../protocol';
