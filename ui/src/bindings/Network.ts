export type { Network } from '../protocol';
