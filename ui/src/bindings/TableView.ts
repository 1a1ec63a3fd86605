export type { TableView } from '../protocol';
