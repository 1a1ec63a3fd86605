export type { FileRequest as Errand } from '../protocol';
