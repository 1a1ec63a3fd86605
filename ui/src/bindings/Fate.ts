export type { Fate } from '../protocol';
