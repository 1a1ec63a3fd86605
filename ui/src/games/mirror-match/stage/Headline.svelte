<!-- A slide's heading. The longer it is, the smaller it starts. -->
<script lang="ts">
  interface Props {
    eyebrow?: string;
    title: string;
    /** Its size in ems, when it is short. */
    size?: number;
    colour?: string;
    /** What a screen reader says instead. */
    spoken?: string;
  }
  const { eyebrow, title, size = 4.2, colour, spoken }: Props = $props();

  const SHORT = 32;
  const extra = $derived((size - 1) * Math.min(1, Math.sqrt(SHORT / title.length)));
</script>

<header class="stack">
  {#if eyebrow}<p class="eyebrow" dir="auto">{eyebrow}</p>{/if}
  <h2 dir="auto" style:--extra="{extra}em" style:color={colour}>
    {#if spoken}
      <span aria-hidden="true">{title}</span><span class="unseen">{spoken}</span>
    {:else}{title}{/if}
  </h2>
</header>

<style>
  header {
    gap: 0.5em;
  }
  .eyebrow {
    color: var(--tone);
    font-size: calc(1em + 0.15em * var(--grand));
    font-weight: 700;
    text-wrap: balance;
  }
  h2 {
    font-size: calc(1em + var(--extra) * var(--grand));
    letter-spacing: -0.015em;
    line-height: 1.06;
    text-wrap: balance;
  }
</style>
