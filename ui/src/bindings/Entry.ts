export type { Entry } from '../protocol';
