export type { RivalView } from '../protocol';
