export type { BallotView } from '../protocol';
