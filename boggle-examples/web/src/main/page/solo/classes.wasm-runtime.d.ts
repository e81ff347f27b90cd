import type * as Engine from "./engine.js";

export function load(path: string): Promise<{ exports: typeof Engine }>;
