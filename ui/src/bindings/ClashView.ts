export type { ClashView } from '../protocol';
