export type { TrayRoll } from '../protocol';
