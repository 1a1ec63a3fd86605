export type { Presence } from '../protocol';
