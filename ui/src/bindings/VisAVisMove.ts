export type { VisAVisMove } from '../protocol';
