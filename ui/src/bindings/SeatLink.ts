export type { SeatLink } from '../protocol';
