import { createContext } from 'svelte';
import type { Backend } from '$ui/lib/backend';
import type { TaskView } from '$ui/protocol';

/** The slow work that Rust is doing on files. */
export class Tasks {
  running = $state.raw<TaskView[]>([]);
  /** Counts the times that all of it has finished. A task can be too quick to be seen running. */
  finished = $state(0);

  #backend: Backend;

  constructor(backend: Backend) {
    this.#backend = backend;
    void backend.watchTasks((running) => {
      this.running = running;
      if (running.length === 0) this.finished++;
    });
  }

  cancel = ({ id }: TaskView): Promise<void> => this.#backend.cancelTask(id);
}

export const [useTasks, provideTasks] = createContext<Tasks>();
