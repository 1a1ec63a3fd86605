export type { SeatView } from '../protocol';
