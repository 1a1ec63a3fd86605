export type { MirrorMatchMove } from '../protocol';
