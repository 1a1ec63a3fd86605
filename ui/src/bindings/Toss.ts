export type { Toss } from '../protocol';
