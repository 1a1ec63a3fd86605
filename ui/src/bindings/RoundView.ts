export type { RoundView } from '../protocol';
