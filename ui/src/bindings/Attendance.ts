export type { Attendance } from '../protocol';
