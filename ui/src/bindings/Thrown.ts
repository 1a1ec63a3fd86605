export type { Thrown } from '../protocol';
