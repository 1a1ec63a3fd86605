<!-- The cup, with two dice of no known size falling into it. -->
<script lang="ts"></script>

<svg viewBox="0 0 200 190" preserveAspectRatio="xMidYMax meet">
  <path class="leather" d="M54 74l8 104q38 18 76 0l8-104z" />
  <path
    class="stitches"
    d="M58 91q42 18 84 0M64 166q36 16 72 0M100 132l-13-13-13 13 13 13zm0 0l13-13 13 13-13 13z"
  />
  <ellipse cx="100" cy="74" rx="46" ry="12" />
  <g transform="translate(82 48) rotate(-18)">
    <rect class="own" x="-17" y="-17" width="34" height="34" rx="7" />
    <text class="on-own" dy="0.35em">?</text>
  </g>
  <g transform="translate(126 24) rotate(16)">
    <rect class="opposing" x="-16" y="-16" width="32" height="32" rx="7" />
    <text dy="0.35em">?</text>
  </g>
</svg>

<style>
  .leather,
  ellipse {
    fill: var(--raised);
    stroke: var(--bone);
    stroke-linejoin: round;
    stroke-width: 3;
  }
  ellipse {
    fill: var(--deep);
  }
  .stitches {
    fill: none;
    stroke: var(--bone);
    stroke-dasharray: 4 5;
    stroke-linecap: round;
    stroke-width: 1.4;
  }
  .own {
    fill: var(--player-die);
  }
  .opposing {
    fill: var(--ground);
    stroke: var(--text);
    stroke-width: 2.5;
  }
  text {
    fill: var(--text);
    font: 700 24px var(--serif);
    text-anchor: middle;
  }
  .on-own {
    fill: var(--ground);
  }
</style>
