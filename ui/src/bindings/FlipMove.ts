export type { FlipMove } from '../protocol';
