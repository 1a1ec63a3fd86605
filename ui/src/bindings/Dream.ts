export type { Dream } from '../protocol';
