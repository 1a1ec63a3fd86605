export type { Look } from '../protocol';
