<script lang="ts">
  import { backend } from '$backend';
  import Dialog from '$ui/components/dialogs/Dialog.svelte';

  const { close }: { close: () => void } = $props();
</script>

<Dialog title="About Obverse" {close}>
  <p>Obverse is free software under the MIT licence. It needs no network and no account.</p>
  <p>
    The games are their authors’ work: Vis-a-Vis by Max Lander (Huge Boar Games), MirrorMatch by Dan
    Maruschak, and Flip by John Harper. The prompts here are in our own words.
  </p>
  <p>
    Obverse is an independent production by the Obverse maintainers and is not affiliated with Max
    Lander or Huge Boar Games.
  </p>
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
