export type { ColumnView } from '../protocol';
