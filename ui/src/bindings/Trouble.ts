export type { Trouble } from '../protocol';
