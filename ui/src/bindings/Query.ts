export type { Query } from '../protocol';
