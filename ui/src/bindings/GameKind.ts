export type { GameKind } from '../protocol';
