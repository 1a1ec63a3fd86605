export type { Rolled } from '../protocol';
