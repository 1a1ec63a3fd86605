export type { DisplayView } from '../protocol';
