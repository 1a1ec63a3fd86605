export type { Setting } from '../protocol';
