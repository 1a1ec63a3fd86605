<!-- The INSTITUTION, with a column for each voter. A vote that it was impeded breaks one. -->
<script lang="ts">
  const { broken }: { broken: boolean[] } = $props();

  const gap = $derived(160 / Math.max(1, broken.length));
</script>

<svg viewBox="0 0 200 170" preserveAspectRatio="xMidYMax meet">
  <path d="M100 4l92 40H8zM16 48h168v9H16zM14 150h172v8H14zM4 161h192v9H4z" />
  <circle class="cut" cx="100" cy="28" r="7" />
  {#each broken as isBroken, place (place)}
    <g transform="translate({20 + gap * (place + 0.5)})">
      <path d="M-13 60h26v5h-26zM-13 142h26v5h-26z" />
      {#if isBroken}
        <path class="broken" d="M-9 67h18v10l-6 7l-5-6l-7 4zM-9 140h18v-25l-7 6l-4-9l-7 8z" />
        <path class="broken" d="M12 147l3-8l6 3l1 5zM-3 98l5-4l3 6l-5 3z" />
      {:else}
        <path d="M-9 67h18v73h-18z" />
        <path class="cut" d="M-3.5 72v63M3.5 72v63" />
      {/if}
    </g>
  {/each}
</svg>

<style>
  svg {
    fill: var(--bone);
  }
  .cut {
    fill: none;
    stroke: var(--ground);
    stroke-linecap: round;
    stroke-width: 1.4;
  }
  .broken {
    fill: var(--ember);
  }
</style>
