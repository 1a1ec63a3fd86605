export type { Boundary } from '../protocol';
