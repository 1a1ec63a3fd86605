export type { SideView } from '../protocol';
