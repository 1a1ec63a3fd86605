export type { Place } from '../protocol';
