export type { Die } from '../protocol';
