export type { VisAVisView } from '../protocol';
