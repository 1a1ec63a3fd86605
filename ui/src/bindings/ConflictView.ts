export type { ConflictView } from '../protocol';
