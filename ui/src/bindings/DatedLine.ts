export type { DatedLine } from '../protocol';
