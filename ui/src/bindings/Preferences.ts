export type { Preferences } from '../protocol';
