export type { EndingView } from '../protocol';
