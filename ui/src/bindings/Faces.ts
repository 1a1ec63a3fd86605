export type { Faces } from '../protocol';
