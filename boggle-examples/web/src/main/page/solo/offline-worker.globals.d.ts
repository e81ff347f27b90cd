/** Names this deployment. */
declare const RELEASE: string;
/** Each file's hash, by its path. */
declare const FILES: Record<string, string>;
