export type { Question } from '../protocol';
