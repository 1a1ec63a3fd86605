<script lang="ts">
  import type { PlayerView } from '$ui/protocol';

  const { player }: { player: PlayerView } = $props();
</script>

<span class="name">
  <span class="dot" style:background="var(--{player.colour})"></span>
  <bdi class="one-line">{player.label}</bdi>
</span>

<style>
  .name {
    display: inline-flex;
    align-items: center;
    gap: 0.45em;
    max-width: min(100%, 14em);
  }
  .dot {
    flex: none;
    width: 0.65em;
    height: 0.65em;
    border-radius: 50%;
  }
</style>
