import type { FileRequest, LibraryPreset, PresetDesign } from '$ui/protocol';
import { useGameHost } from '$ui/games/kit/host';
import { asRefusal } from '$ui/lib/backend';
import { useBackend } from '$ui/lib/contexts/backend';

/** Rust writes a design's fields in one order, so equal designs have equal text. */
export const isSame = (one: PresetDesign | null, other: PresetDesign): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

/** The GM's library of presets, and their files. Make it during a component's initialisation. */
export class PresetLibrary {
  /** Null until the folder has been read. */
  presets = $state.raw<LibraryPreset[] | null>(null);

  #backend = useBackend();
  #host = useGameHost();

  constructor() {
    void this.#read();
  }

  keep = (design: PresetDesign, replace?: string): Promise<void> =>
    this.#change({ type: 'keep_preset', design, replace });

  forget = (file: string): Promise<void> => this.#change({ type: 'forget_preset', file });

  addFiles = async (): Promise<void> => {
    const paths = await this.#backend.chooseFiles({ type: 'imports' });
    if (paths.length > 0) await this.#change({ type: 'import_presets', paths });
  };

  /** `design` is read once the place is chosen, by when any typing has been saved. */
  saveToFile = async (design: () => PresetDesign): Promise<void> => {
    const name = design().title;
    const [path] = await this.#backend.chooseFiles({ type: 'place', name, extension: 'json' });
    if (path && (await this.#host.fileRequest({ type: 'export_preset', design: design(), path })))
      this.#host.tell(`Saved ${name} to a file.`);
  };

  async #change(request: FileRequest): Promise<void> {
    await this.#host.fileRequest(request);
    await this.#read();
  }

  async #read(): Promise<void> {
    const reply = await this.#backend.lookUp({ type: 'preset_library' }).catch(asRefusal);
    if (!('code' in reply) && reply.type === 'preset_library') this.presets = reply.presets;
  }
}
