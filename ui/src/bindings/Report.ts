export type { Report } from '../protocol';
