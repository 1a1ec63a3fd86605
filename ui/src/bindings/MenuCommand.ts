export type { MenuCommand } from '../protocol';
