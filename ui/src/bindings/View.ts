export type { View } from '../protocol';
