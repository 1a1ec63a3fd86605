export type { PlayerView } from '../protocol';
