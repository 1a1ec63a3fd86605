<!-- A sentence under a slide's heading. With a label it is the table's own words. -->
<script lang="ts">
  const { label, text }: { label?: string; text: string } = $props();
</script>

{#if text && label !== undefined}
  <div>
    {#if label}<p class="eyebrow">{label}</p>{/if}
    <p class={['serif', { long: text.length > 140 }]} dir="auto">{text}</p>
  </div>
{:else if text}
  <p class="muted">{text}</p>
{/if}

<style>
  .serif {
    font-size: calc(1em + 0.85em * var(--grand));
    font-weight: 400;
  }
  .long {
    font-size: calc(1em + 0.25em * var(--grand));
    line-height: 1.3;
  }
  .muted {
    font-size: calc(1em + 0.35em * var(--grand));
    line-height: 1.3;
    white-space: pre-line;
  }
</style>
