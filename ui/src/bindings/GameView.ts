export type { GameView } from '../protocol';
