export type { DisplayState } from '../protocol';
