// The parts of Roll20's Mod sandbox that the script uses.

export interface Graphic {
  readonly id: string;
  get(key: 'name' | 'represents' | 'layer' | 'controlledby' | '_pageid' | '_subtype'): string;
  get(key: 'left' | 'top'): number;
  get(key: 'showname' | 'showplayers_name' | 'status_dead'): boolean;
  set(marker: `status_${string}`, isShown: boolean): void;
}

export interface Message {
  readonly type: string;
  readonly content: string;
  /** `API` for a message from a script, which has no player object. */
  readonly playerid: string;
  /** Missing if nothing is selected, or if the command held a `@{target|...}`. */
  readonly selected?: readonly { readonly _id: string }[];
}

interface Properties<Key extends string> {
  readonly id: string;
  get(key: Key): string | undefined;
}

declare global {
  /** Persisted as JSON between games, and shared by all scripts. */
  const state: Record<string, unknown>;
  function on(event: 'chat:message', handler: (message: Message) => void): void;
  function on(event: 'change:graphic:statusmarkers', handler: (token: Graphic) => void): void;
  function sendChat(speaker: string, text: string): void;
  function playerIsGM(playerId: string): boolean;
  function randomInteger(max: number): number;
  function Campaign(): {
    get(key: 'playerpageid'): string;
    get(key: 'playerspecificpages'): Record<string, string> | false;
  };
  function getObj(type: 'graphic', id: string): Graphic | undefined;
  function getObj(
    type: 'character',
    id: string,
  ): Properties<'controlledby' | 'charactersheetname'> | undefined;
  function getObj(type: 'player', id: string): Properties<'_displayname' | '_lastpage'> | undefined;
  function findObjs(query: { _type: 'graphic'; _pageid: string }): Graphic[];
  function findObjs(query: { _type: 'attribute'; _characterid: string }): Properties<'name' | 'current'>[];
  /** Logs a sandbox error, and returns `undefined`, if the sheet has no field `name`. */
  function getAttrByName(characterId: string, name: string): string | number | undefined;
}
