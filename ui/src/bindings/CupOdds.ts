export type { CupOdds } from '../protocol';
