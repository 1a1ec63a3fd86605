export type { Source } from '../protocol';
