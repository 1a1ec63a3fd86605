export type { Code } from '../protocol';
