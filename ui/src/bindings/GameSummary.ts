export type { GameSummary } from '../protocol';
