<!-- One of a few, side by side, with what the chosen one means. -->
<script lang="ts" generics="Value extends string">
  interface Props {
    legend: string;
    labels: Record<Value, string>;
    meanings: Record<Value, string>;
    value: Value;
  }
  let { legend, labels, meanings, value = $bindable() }: Props = $props();

  const id = $props.id();
</script>

<fieldset aria-describedby={id}>
  <legend class="caps gold">{legend}</legend>
  <div>
    {#each Object.keys(labels) as Value[] as option (option)}
      <label><input type="radio" name={id} value={option} bind:group={value} />{labels[option]}</label>
    {/each}
  </div>
  <small {id} class="soft">{meanings[value]}</small>
</fieldset>

<style>
  div {
    display: flex;
    gap: 6px;
    margin: 6px 0 var(--s1);
  }
  label {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: 6px;
    height: var(--tap);
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    cursor: pointer;
  }
  label:has(:checked) {
    border-color: var(--gold);
    background: var(--night);
    color: var(--gold-light);
  }
</style>
