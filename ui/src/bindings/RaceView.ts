export type { RaceView } from '../protocol';
