export { handleRpc } from './protocol.js';
