<script lang="ts">
  import type { Id, PreparedScene } from '$ui/protocol';
  import AddLine from '$ui/components/controls/AddLine.svelte';
  import ReorderHandle from '$ui/components/controls/ReorderHandle.svelte';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { newId } from '$ui/lib/ids';

  const { scenes, open }: { scenes: PreparedScene[]; open?: Id } = $props();
  const desk = useDesk();
  const { router } = useCampaign();

  const goTo = (id: Id): void => router.go({ page: 'prep', open: { kind: 'scene', id } });

  async function add(title: string): Promise<boolean> {
    const id = newId();
    const added = await desk.act({ type: 'add_scene', id, title });
    if (added) goTo(id);
    return added;
  }

  /** A scene that is dropped among the notes has no place to go to. */
  const move = async (id: Id, to: number): Promise<boolean> =>
    to in scenes && desk.act({ type: 'move_scene', id, to });
</script>

<section class="stack tight" aria-label="Scenes">
  <h2 class="eyebrow">Scenes, in order</h2>
  <ol data-secret={scenes.length > 0 || null}>
    {#each scenes as { id, title, started }, place (id)}
      <li class="row" data-drop={place}>
        <ReorderHandle
          name={title}
          step={(by) => move(id, place + by)}
          drop={(onto) => move(id, Number(onto))}
        />
        <button class="entry" aria-current={open === id} onclick={() => goTo(id)}>
          <bdi class="grow clamp">{title}</bdi>
          {#if started}<span class="hint">started</span>{/if}
        </button>
      </li>
    {/each}
  </ol>
  <AddLine label="New scene" placeholder="A new scene" {add} />
</section>

<style>
  li {
    gap: 0;
  }
</style>
