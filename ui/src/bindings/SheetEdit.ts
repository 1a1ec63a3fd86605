export type { SheetEdit } from '../protocol';
