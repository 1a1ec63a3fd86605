export type { Holding } from '../protocol';
