export type { SceneView } from '../protocol';
