export type { BoundaryKind } from '../protocol';
