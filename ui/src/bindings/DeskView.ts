export type { DeskView } from '../protocol';
