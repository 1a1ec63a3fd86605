<script lang="ts">
  import Dialog from '$ui/components/dialogs/Dialog.svelte';
  import { GAMES } from '$ui/games';
  import { useBackend } from '$ui/lib/contexts/backend';

  const { close }: { close: () => void } = $props();
  const backend = useBackend();

  const credits = GAMES.map(
    ({ name, author, publisher }) => `${name} by ${author}${publisher ? ` (${publisher})` : ''}`,
  );
</script>

<Dialog title="About Obverse" {close}>
  <p>Obverse is free software under the MIT licence. It needs no network and no account.</p>
  <p>
    The games are their authors’ work: {credits.slice(0, -1).join(', ')}, and {credits.at(-1)}. The
    prompts here are in our own words.
  </p>
  {#each GAMES as { kind, notice } (kind)}{#if notice}<p>{notice}</p>{/if}{/each}
  <p class="hint">
    Set in Fraunces and Atkinson Hyperlegible Next (SIL Open Font License), with Lucide’s icons
    (ISC).
  </p>
  {#await backend.findLog() then log}
    <p class="hint log">For a bug report, send {log}. It holds nothing from any campaign.</p>
  {/await}
</Dialog>

<style>
  .log {
    -webkit-user-select: text;
    user-select: text;
  }
</style>
