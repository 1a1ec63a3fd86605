export type { Part } from '../protocol';
