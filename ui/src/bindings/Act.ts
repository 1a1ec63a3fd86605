export type { Act } from '../protocol';
