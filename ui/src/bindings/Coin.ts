export type { Coin } from '../protocol';
