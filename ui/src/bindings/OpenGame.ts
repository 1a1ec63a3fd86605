export type { OpenGame } from '../protocol';
