export type { LibraryRequest } from '../protocol';
