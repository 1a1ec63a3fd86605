export type { ResourceView } from '../protocol';
