export type { MirrorView } from '../protocol';
