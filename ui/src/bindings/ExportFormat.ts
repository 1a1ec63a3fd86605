export type { ExportFormat } from '../protocol';
