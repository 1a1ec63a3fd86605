export type { JudgingView } from '../protocol';
