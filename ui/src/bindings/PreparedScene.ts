export type { PreparedScene } from '../protocol';
