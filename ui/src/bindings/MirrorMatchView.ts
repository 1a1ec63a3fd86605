export type { MirrorMatchView } from '../protocol';
