export type { Action } from '../protocol';
