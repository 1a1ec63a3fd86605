<!-- Sets a vote's total directly, instead of voter by voter. -->
<script lang="ts">
  import type { CharacterView, Question } from '$ui/protocol';
  import Choice from '$ui/components/controls/Choice.svelte';
  import type { StepProps } from './game';

  interface Props {
    character: CharacterView;
    question: Question;
    play: StepProps['play'];
  }
  const { character, question, play }: Props = $props();

  const tally = $derived(character[question]);
  const label = $derived(`How many say ${question}`);
</script>

{#if tally}
  <div class="row">
    <span class="hint grow">{label}</span>
    <Choice
      {label}
      options={Array.from({ length: tally.of + 1 }, (_, ayes) => [ayes, String(ayes)] as const)}
      value={tally.ayes}
      choose={(ayes) => play({ type: 'count_votes', player: character.player.id, question, ayes })}
    />
  </div>
{/if}
