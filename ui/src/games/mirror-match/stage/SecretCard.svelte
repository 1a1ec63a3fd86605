<!-- The back of a SECRET, which burns away from its foot and leaves a heap of ash. -->
<script lang="ts">
  const { name, burnt }: { name: string; burnt: boolean } = $props();
</script>

<div class={['secret', { burnt }]}>
  <div class="ash" aria-hidden={!burnt}>
    <p class="serif" dir="auto">{name}</p>
    <svg viewBox="0 0 100 64" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
      <path class="smoke" d="M48 42c-9-9 9-13 1-22s3-13 4-17M60 44c-5-6 6-9 2-16" />
      <path class="heap" d="M8 64q14-3 22-9t12-4q7-7 15-2t13 6t22 9z" />
      <path class="embers" d="M38 58h.1M52 54h.1M63 60h.1" />
    </svg>
  </div>
  <div class="card card-back" aria-hidden={burnt}>
    <p class="serif" dir="auto">{name}’s</p>
    <p class="eyebrow">SECRET</p>
  </div>
  <div class="flame"></div>
</div>

<style>
  .secret {
    position: relative;
    display: grid;
    grid-template-columns: minmax(min-content, 1fr);
    flex: 1;
    overflow: hidden;
    border-radius: 0.55em;
  }
  .secret > div {
    position: relative;
    grid-area: 1 / 1;
  }
  .serif {
    font-size: calc(1em + 0.45em * var(--grand));
  }
  .card {
    justify-content: center;
    gap: 0;
    padding: 0.6em 0.55em;
    border-width: 0.12em;
    outline: 0.06em solid var(--felt-edge);
    outline-offset: -0.45em;
    clip-path: polygon(0 0, 100% 0, 100% 150%, 0 125%);
  }
  .ash {
    display: flex;
    flex-direction: column;
    padding-top: calc(2.5em * var(--grand));
    border-bottom: 0.2em solid var(--own);
    visibility: hidden;
  }
  svg {
    flex: 1 0 1.5em;
    width: 100%;
    height: 0;
    fill: none;
    stroke-linecap: round;
  }
  .smoke {
    stroke: var(--edge);
    stroke-width: 1.5;
  }
  .heap {
    fill: var(--edge);
  }
  .embers {
    stroke: var(--ember);
    stroke-width: 2.5;
  }
  /* A slanting band of fire that climbs with the card's edge. */
  .flame {
    background: linear-gradient(
      transparent 30%,
      var(--ember) 44%,
      var(--brass) 50%,
      transparent 56%
    );
    transform: translateY(87.5%) skewY(14deg);
    visibility: hidden;
  }
  .burnt {
    border-radius: 0;
  }
  .burnt .ash {
    visibility: visible;
  }
  .burnt .card {
    clip-path: polygon(0 0, 100% 0, 100% -25%, 0 -50%);
    visibility: hidden;
    transition:
      clip-path 0.95s linear,
      visibility 0.95s;
  }
  .burnt .flame {
    transform: translateY(-87.5%) skewY(14deg);
    transition: transform 0.95s linear;
    animation: flare 0.95s;
  }
  /* On a short card, a corner of the band would show before and after. */
  @keyframes flare {
    from,
    to {
      visibility: visible;
    }
  }
</style>
