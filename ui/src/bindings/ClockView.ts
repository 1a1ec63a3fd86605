export type { ClockView } from '../protocol';
