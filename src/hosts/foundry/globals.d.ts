// The parts of Foundry VTT 13 and 14 that the module uses. The community's types have GitHub
// dependencies, so they cannot be installed everywhere; `npm run test:package` checks the module against them.

interface FoundryCollection<Document> {
  contents: Document[];
}

interface User {
  id: string;
  name: string;
  isGM: boolean;
  isActiveGM: boolean;
  targets: Set<Token>;
}

interface ActiveEffect {
  id: string;
  parent: Actor | { documentName: 'Item' } | null;
  statuses: Set<string>;
  getFlag(scope: string, key: string): unknown;
}

interface Actor {
  documentName: 'Actor';
  name: string;
  type: string;
  system: unknown;
  hasPlayerOwner: boolean;
  statuses: Set<string>;
  items: FoundryCollection<{ name: string; type: string }>;
  effects: FoundryCollection<ActiveEffect>;
  testUserPermission(user: User, level: 'OWNER'): boolean;
  getDependentTokens(options: { linked: boolean }): TokenDocument[];
  getFlag(scope: string, key: string): unknown;
  setFlag(scope: string, key: string, value: object): Promise<unknown>;
  unsetFlag(scope: string, key: string): Promise<unknown>;
  update(changes: object): Promise<unknown>;
  createEmbeddedDocuments(type: 'ActiveEffect', data: object[]): Promise<unknown>;
  deleteEmbeddedDocuments(type: 'ActiveEffect', ids: string[]): Promise<unknown>;
}

interface Combatant {
  defeated: boolean;
  token: TokenDocument | null;
  update(changes: object): Promise<unknown>;
}

interface Combat {
  started: boolean;
  combatants: FoundryCollection<Combatant>;
}

interface FoundryPoint {
  x: number;
  y: number;
}

interface Scene {
  grid: {
    size: number;
    distance: number;
    units: string;
  };
  tokens: FoundryCollection<TokenDocument>;
  walls?: FoundryCollection<{ c: [number, number, number, number]; move: number; sight: number; ds: number }>;
}

interface TokenDocument {
  uuid: string | null;
  name: string;
  hidden: boolean;
  displayName: number;
  disposition: number;
  rotation: number;
  actorLink: boolean;
  parent: Scene | null;
  actor: Actor | null;
  combatant: Combatant | null;
  getCenterPoint(): FoundryPoint;
  getFlag(scope: string, key: string): unknown;
  setFlag(scope: string, key: string, value: string): Promise<unknown>;
}

interface Token {
  document: TokenDocument;
}

interface FoundryDialogConfig {
  window: { title: string; resizable?: boolean };
  classes: string[];
  position: { width: number };
  content: string;
  buttons: {
    action: string;
    label: string;
    default?: boolean;
    callback?(event: Event, button: HTMLButtonElement): unknown;
  }[];
  render?(event: Event, dialog: { element: HTMLElement }): void;
}

interface FoundryHooks {
  init: [];
  setup: [];
  ready: [];
  updateWorldTime: [];
  updateActor: [Actor];
  createActiveEffect: [ActiveEffect];
  updateActiveEffect: [ActiveEffect];
  deleteActiveEffect: [ActiveEffect];
  createToken: [TokenDocument];
  deleteToken: [TokenDocument];
  updateCombatant: [Combatant];
  deleteCombat: [Combat];
  getSceneControlButtons: [Record<string, { tools?: Record<string, object> }>];
  renderTokenHUD: [{ object: Token | undefined }, HTMLElement];
}

declare const game: {
  system: { id: string };
  user: User;
  users: { activeGM: User | null; get(id: string): User | undefined };
  time: { worldTime: number };
  modules: { get(id: string): { api?: object } };
  i18n?: { localize(key: string): string };
  socket: {
    emit(name: string, message: object): void;
    on(name: string, handler: (message: unknown, senderId: string) => void): void;
  };
  settings: {
    register(scope: string, key: string, config: object): void;
    get(scope: string, key: string): unknown;
    set(scope: string, key: string, value: unknown): Promise<unknown>;
  };
};
declare const canvas: { scene: Scene | null; tokens?: { controlled: Token[] } };
declare const ui: { notifications: Record<'info' | 'warn', (html: string) => void> };
declare const foundry: {
  utils: {
    randomID(): string;
    getProperty(object: unknown, path: string): unknown;
    lineSegmentIntersects(a: FoundryPoint, b: FoundryPoint, c: FoundryPoint, d: FoundryPoint): boolean;
  };
  applications: { api: { DialogV2: { wait(config: FoundryDialogConfig): Promise<unknown> } } };
};
declare const CONFIG: {
  time: { roundTime: number };
  specialStatusEffects: { DEFEATED: string; INVISIBLE: string };
};
declare const CONST: {
  TOKEN_DISPLAY_MODES: { HOVER: number; ALWAYS: number };
  TOKEN_DISPOSITIONS: { SECRET: number };
  WALL_DOOR_STATES: { OPEN: number };
};
declare const Hooks: Record<
  'on' | 'once',
  <Name extends keyof FoundryHooks>(name: Name, handler: (...args: FoundryHooks[Name]) => unknown) => void
>;
declare const ChatMessage: {
  create(data: { content: string; whisper?: string[] }): Promise<unknown>;
  getWhisperRecipients(name: 'GM'): { id: string }[];
};
declare const Roll: new (formula: string) => { evaluate(): Promise<{ dice: { values: number[] }[] }> };
declare function fromUuidSync(uuid: string): TokenDocument | null;
