export type { Progress } from '../protocol';
