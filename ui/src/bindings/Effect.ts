export type { Effect } from '../protocol';
