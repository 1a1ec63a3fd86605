export type { PresetView } from '../protocol';
