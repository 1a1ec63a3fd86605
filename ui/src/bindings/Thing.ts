export type { ItemRef as Thing } from '../protocol';
