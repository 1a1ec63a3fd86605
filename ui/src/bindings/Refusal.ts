export type { Refusal } from '../protocol';
