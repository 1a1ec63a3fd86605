export type { SheetView } from '../protocol';
