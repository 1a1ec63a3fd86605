export type { Monitor } from '../protocol';
