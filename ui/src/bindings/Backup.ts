export type { Backup } from '../protocol';
