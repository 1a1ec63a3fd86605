export type { RolledView } from '../protocol';
