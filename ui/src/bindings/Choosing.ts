export type { FileDialog as Choosing } from '../protocol';
