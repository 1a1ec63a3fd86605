export type { FlipView } from '../protocol';
