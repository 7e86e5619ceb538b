declare module 'seedrandom/lib/tychei.js' {
  interface State {
    a: number;
    b: number;
    c: number;
    d: number;
  }

  export interface Generator {
    int32(): number;
    state(): State;
  }

  export default function tychei(seed: string, options: { state: State | true }): Generator;
}
