<!-- Each voter's answer. Votes are spoken aloud, so they are public. -->
<script lang="ts">
  import type { VoteView } from '$ui/protocol';

  const { vote }: { vote: VoteView } = $props();

  const ANSWERS = { impeded: ['not impeded', 'impeded'], same: ['opposite', 'same'] };
</script>

<ul class="row wrap">
  {#each vote.total === null ? vote.ballots : [] as { voter, aye } (voter.id)}
    <li class={['chip', { done: aye !== null }]}>
      {voter.label}{aye === null ? '' : `: ${ANSWERS[vote.question][Number(aye)]}`}
    </li>
  {/each}
</ul>
