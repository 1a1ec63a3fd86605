export type { Modules } from '../protocol';
