export type { ColumnName } from '../protocol';
