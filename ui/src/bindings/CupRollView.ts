export type { CupRollView } from '../protocol';
