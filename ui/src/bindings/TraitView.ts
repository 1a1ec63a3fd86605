export type { TraitView } from '../protocol';
