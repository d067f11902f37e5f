/** The drugs under `packs/`, validated and bundled by the build. */
declare module "virtual:catalogue" {
  const drugs: import("../engine/drugs/drug").Drug[];
  export default drugs;
}

/** The catalogue's "you feel…" lines, by drug id. */
declare module "virtual:feelings" {
  const feelings: Record<string, Partial<import("../engine/drugs/drug").Drug> | undefined>;
  export default feelings;
}
