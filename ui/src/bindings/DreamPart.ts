export type { DreamPart } from '../protocol';
