/**
 * Makes a test of JSON values that runs only until it has passed once for the same text. Every client reads a record
 * again after each step, and the drugs in it are nearly always the ones that it checked the last time.
 */
export function rememberPasses<T>(test: (value: T) => boolean): (value: T) => boolean {
  const passed = new Set<string>();
  return (value) => {
    const json = JSON.stringify(value);
    if (!passed.has(json) && !test(value)) return false;
    passed.add(json);
    return true;
  };
}
