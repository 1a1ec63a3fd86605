export type { Placement } from '../protocol';
