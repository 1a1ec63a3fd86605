export type { Answer } from '../protocol';
