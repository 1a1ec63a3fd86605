export type { VoteView } from '../protocol';
