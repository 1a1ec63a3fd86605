export type { CardEdit } from '../protocol';
