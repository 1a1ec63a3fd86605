export type { MirrorMatchPhase } from '../protocol';
