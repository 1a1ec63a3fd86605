export type { Previously } from '../protocol';
