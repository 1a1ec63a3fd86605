export type { StartingTraits } from '../protocol';
