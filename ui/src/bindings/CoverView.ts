export type { CoverView } from '../protocol';
