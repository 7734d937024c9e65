export { prefersReducedMotion as reducedMotion } from "svelte/motion";
