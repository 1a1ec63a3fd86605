export type { Theme } from '../protocol';
