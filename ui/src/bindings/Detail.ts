export type { Detail } from '../protocol';
