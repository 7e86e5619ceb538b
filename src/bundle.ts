// The entry point of the self-contained bundles.

export * from './index.js';
export { handleRpc } from './rpc/index.js';
export * as classic from './systems/classic/index.js';
export * as gurps from './systems/gurps/index.js';
export * as unified from './unified/index.js';
