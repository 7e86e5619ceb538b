import { expect } from 'vitest';
import { handleRpc } from '../../src/rpc/index.js';

export const createRpcRequest = (method, params, id = 1) =>
  JSON.stringify({ jsonrpc: '2.0', id, method, params });

/** Sends one request with id 1, and returns the parsed response. */
export const callRpc = (method, params) => JSON.parse(handleRpc(createRpcRequest(method, params)));

/** The response's `result`. Fails the test if the response is an error. */
export function getRpcResult(method, params) {
  const { result, error } = callRpc(method, params);
  expect(error, method).toBeUndefined();
  return result;
}
