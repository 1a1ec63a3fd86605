export type { Published } from '../protocol';
