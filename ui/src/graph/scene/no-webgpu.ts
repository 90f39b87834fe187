/** Takes the place of three/webgpu in the bundle: see vite.config.ts. */
export const WebGPURenderer = undefined;
