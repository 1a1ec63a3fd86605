export type { CupView } from '../protocol';
