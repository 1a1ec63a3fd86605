export type { Id } from '../protocol';
