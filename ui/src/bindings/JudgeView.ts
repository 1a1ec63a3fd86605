export type { JudgeView } from '../protocol';
