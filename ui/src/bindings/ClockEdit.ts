export type { ClockEdit } from '../protocol';
