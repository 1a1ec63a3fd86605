export type { MirrorMatchSettings } from '../protocol';
