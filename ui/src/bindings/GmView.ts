export type { GmView } from '../protocol';
