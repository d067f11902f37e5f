/** The drugs under `packs/`, validated and bundled by the build. */
declare module "virtual:catalogue" {
  const drugs: import("../engine/drugs/drug").Drug[];
  export default drugs;
}
