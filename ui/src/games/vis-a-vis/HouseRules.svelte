<!-- The house rules, folded away until someone asks for them. -->
<script lang="ts">
  const { text }: { text: string } = $props();
</script>

{#if text}
  <details>
    <summary class="hint">House rules</summary>
    <p dir="auto">{text}</p>
  </details>
{/if}

<style>
  p {
    margin-top: 0.4rem;
    white-space: pre-line;
  }
</style>
