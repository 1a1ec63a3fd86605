export type { Next } from '../protocol';
