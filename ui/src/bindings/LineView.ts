export type { LineView } from '../protocol';
