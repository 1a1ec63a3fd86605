export type { Visibility } from '../protocol';
