<!-- A SECRET as a strip of three cards, which folds to hide it. -->
<script lang="ts">
  import type { Poles } from '$ui/protocol';
  import TraitCard from '$ui/components/cards/TraitCard.svelte';
  import IndexCard from '$ui/components/print/IndexCard.svelte';

  interface Props {
    label: string;
    poles: Poles;
    holder: string;
    onPaper: boolean;
  }
  const { label, poles, holder, onPaper }: Props = $props();
</script>

<IndexCard><p class="serif centred holder">For {holder}</p></IndexCard>
<IndexCard>
  {#if onPaper}<TraitCard {label} {poles} />{:else}<p class="centred">Shown only on paper</p>{/if}
</IndexCard>
<IndexCard><div class="flap"></div></IndexCard>
<p class="hint">Cut out as one strip. Fold the dark flap up over the card, and the name back.</p>

<style>
  p {
    text-align: center;
  }
  .centred {
    margin: auto;
    padding: 0.5em;
  }
  .holder {
    font-size: calc(10pt + 20pt * var(--grand));
  }
  /* Dark, so that the card cannot be read through it against the light. */
  .flap {
    margin: 0.2in;
    background: var(--faded-ink);
  }
</style>
