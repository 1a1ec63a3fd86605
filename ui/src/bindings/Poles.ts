export type { Poles } from '../protocol';
