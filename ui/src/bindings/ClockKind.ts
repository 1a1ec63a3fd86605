export type { ClockKind } from '../protocol';
