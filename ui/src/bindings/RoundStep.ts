export type { RoundStep } from '../protocol';
