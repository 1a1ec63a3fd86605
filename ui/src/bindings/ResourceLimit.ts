export type { ResourceLimit } from '../protocol';
