export type { Listing } from '../protocol';
