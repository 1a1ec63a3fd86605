export type { Hit } from '../protocol';
