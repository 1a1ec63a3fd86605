export type { ThwartOdds } from '../protocol';
