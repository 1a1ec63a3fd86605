export type { Frame } from '../protocol';
