export type { Showing } from '../protocol';
