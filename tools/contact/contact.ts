export interface Use {
  /** The page of the typings that declares the name, such as `client/documents/combat`, or else an area of names.txt. */
  area: string;
  name: string;
}

export interface Contact extends Use {
  file: string;
}
