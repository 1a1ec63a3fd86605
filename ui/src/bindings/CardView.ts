export type { CardView } from '../protocol';
