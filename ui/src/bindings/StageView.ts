export type { StageView } from '../protocol';
