// Finding things by what a person types.

const plain = (text: string) => text.toLowerCase().replace(/[\s_]+/g, "");

/** The places of the names that hold `typed`, and of the one that it is, or -1. Case and spaces do not count. */
export function findNames(names: string[], typed: string): { found: number[]; named: number } {
  const wanted = plain(typed);
  const found = [...names.keys()].filter((place) => plain(names[place]).includes(wanted));
  const is = (same: (name: string) => boolean) => found.find((place) => same(names[place]));
  return { found, named: is((name) => name === typed) ?? is((name) => plain(name) === wanted) ?? -1 };
}
