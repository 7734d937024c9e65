import { explain } from "./notices.svelte";

/** A request that a press starts: it can't be started twice at once, and it keeps why it failed. */
export class AsyncAction {
  busy = $state(false);
  problem = $state("");

  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.problem = "";
    try {
      await work();
    } catch (error) {
      this.problem = explain(error);
    } finally {
      this.busy = false;
    }
  }
}
