export type { Outcome } from '../protocol';
