export type { Status } from '../protocol';
